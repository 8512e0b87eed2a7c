import { seconds, TICKS_PER_SECOND } from '../../../core/game';
import type { Strength } from '../../../core/match';
import { Playthrough } from '../../../core/playthrough';
import { seedRandom, shuffle } from '../../../core/random';
import { BALL_LINE } from '../rules/balls';
import { WALLS_TO_ENDING } from '../rules/catalogue';
import { BALL_RADIUS, cellsUnder, MOST } from '../rules/field';
import { awaitsChoice, expeditionRules } from '../rules/rules';
import { activeCells, type Ball, type ExpeditionEvent, type ExpeditionState } from '../rules/state';
import { heldIn, isKeystone, UPGRADE_IDS, type UpgradeId } from '../rules/upgrades';
import { expeditionDemo } from './demo';

const TIME_LIMIT = seconds(3600);
const LAST_BRICKS = 5;
/** A ball that has neither harmed anything nor come down to the paddle for this long is stuck. */
const STUCK_TICKS = seconds(8);
const PIECES = Object.keys(MOST) as (keyof typeof MOST)[];

/** Lists for `--prefer`, with no upgrade in common. */
export const BUILDS: Readonly<Record<string, readonly UpgradeId[]>> = {
  blast: ['volcano', 'big-bang', 'sapper', 'chain-reaction', 'hot-powder', 'powder-keg', 'fuse'],
  gun: ['gunship', 'railgun', 'turret', 'lance', 'tracers', 'drones', 'shells', 'sentry'],
  spark: ['tempest', 'conductor', 'live-wire', 'tesla-coil', 'static', 'high-voltage', 'hard-hat'],
  flame: ['inferno', 'fireflies', 'kindling', 'wildfire', 'bellows', 'hatchery', 'scorch', 'auger'],
  force: ['wrecking-ball', 'meteor', 'iron-ball', 'momentum', 'lone-wolf', 'splinters', 'brakes', 'broad-paddle'],
  swarm: ['hive', 'twins', 'pack-hunt', 'rebound', 'last-word', 'shepherd', 'mitosis'],
};

/** What a player who only wants to survive would list. A short search can miss these. */
const DEFENCES: readonly (readonly UpgradeId[])[] = [
  [
    'safety-net',
    'broad-paddle',
    'brakes',
    'hard-hat',
    'gunship',
    'turret',
    'twins',
    'hatchery',
    'rebound',
    'second-wind',
  ],
  ['safety-net', 'broad-paddle', 'brakes', 'fence', 'tesla-coil', 'conductor', 'live-wire', 'tempest'],
  ['turret', 'twins', 'hatchery', 'safety-net', 'rebound', 'shepherd'],
];

interface Trial {
  readonly strength: Strength;
  readonly rank?: number;
  readonly prefer?: readonly UpgradeId[];
}

/** One run of an autopilot: to Game Over, to the ending, or for an hour. */
interface Sample {
  readonly ticks: number;
  readonly walls: number;
  readonly bricks: number;
  readonly held: readonly UpgradeId[];
}

function faultOf(state: ExpeditionState, { x, y, dx, dy }: Ball): string | undefined {
  const { field } = state;
  const isInside = x >= field.left + BALL_RADIUS && x <= field.right - BALL_RADIUS && y >= BALL_RADIUS && y <= 1;
  if (!isInside) return 'a ball outside the field';
  if (!(Math.abs(dx * dx + dy * dy - 1) < 1e-9 && Math.abs(dy) >= 0.5)) return 'a ball flying flat';
  return cellsUnder(field, x, y, BALL_RADIUS, activeCells(state)).length > 0 ? 'a ball inside a brick' : undefined;
}

type Watcher = (state: ExpeditionState, events: readonly ExpeditionEvent[], tick: number) => void;

function play({ strength, rank, prefer }: Trial, key: string, watch?: Watcher): Sample {
  const { setup, bot } = expeditionDemo(key, { bots: [strength], rank, prefer });
  const run = new Playthrough(expeditionRules, setup, bot);
  const { state, events } = run;
  while (!run.over && run.tick < TIME_LIMIT) {
    run.step();
    watch?.(state, events, run.tick);
    if (events.length > 0) events.length = 0;
  }
  return { ticks: run.tick, walls: state.wallsCleared, bricks: state.broken, held: heldIn(state.stacks) };
}

/** Plays the keys `key 0`, `key 1` and so on. */
function playKeys(trial: Trial, keys: number): Sample[] {
  return Array.from({ length: keys }, (_, index) => play(trial, `key ${index}`));
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;
const rounded = (value: number): number => Number(value.toFixed(1));

/** Over all pairs of wins: the upgrades that both hold, as a percentage of those that either holds. */
function sharedBy(wins: readonly Sample[]): number {
  const shares = wins.flatMap(({ held }, place) =>
    wins.slice(0, place).map((other) => {
      const both = held.filter((id) => other.held.includes(id)).length;
      return (100 * both) / (held.length + other.held.length - both);
    }),
  );
  return Math.round(mean(shares));
}

function summaryOf(samples: readonly Sample[]): Record<string, string | number> {
  const wins = samples.filter(({ walls }) => walls >= WALLS_TO_ENDING);
  const minutes = wins.map(({ ticks }) => ticks / seconds(60)).sort((one, other) => one - other);
  const minutesAt = (share: number): string => minutes[Math.round(share * (minutes.length - 1))]!.toFixed(1);
  const reach = {
    'wins %': Math.round((100 * wins.length) / samples.length),
    walls: rounded(mean(samples.map(({ walls }) => walls))),
  };
  if (wins.length < 2) return reach;
  return {
    ...reach,
    'minutes to win': `${minutesAt(0.5)} (${minutesAt(0.1)} to ${minutesAt(0.9)})`,
    '12 to 18 min %': Math.round(100 * mean(minutes.map((length) => Number(length >= 12 && length <= 18)))),
    'least bricks/s': rounded(Math.min(...wins.map(({ bricks, ticks }) => (bricks * TICKS_PER_SECOND) / ticks))),
    'shared %': sharedBy(wins),
  };
}

/** Watches every tick from outside the rules, by their events and the places of things. */
export function soak(trials: readonly Trial[]): {
  faults: string;
  longestWait: number;
  lastFive: number;
  pace: number;
} {
  const faults = new Set<string>();
  let [ticksOnLastBricks, longestWait] = [0, 0];
  const samples = trials.map((trial, index) => {
    const lastBusy = new Map<number, number>();
    let wait = 0;
    return play(trial, `key ${index}`, (state, events, tick) => {
      const harmed = events.some(({ type }) => type === 'hit' || type === 'broken' || type === 'boss-hit');
      if (!awaitsChoice(state) && state.phase !== 'surfacing') wait = harmed ? 0 : wait + 1;
      longestWait = Math.max(longestWait, wait);
      if (!state.boss && state.bricksLeft > 0 && state.bricksLeft <= LAST_BRICKS) ticksOnLastBricks++;
      if (PIECES.some((kind) => state[kind].length > MOST[kind])) faults.add('too many pieces');
      for (const ball of state.balls) {
        if (ball.idle === 0 || ball.y > BALL_LINE - 0.03 || !lastBusy.has(ball.id)) lastBusy.set(ball.id, tick);
        const fault = tick - lastBusy.get(ball.id)! > STUCK_TICKS ? 'a stuck ball' : faultOf(state, ball);
        if (fault) faults.add(fault);
      }
    });
  });
  const ticks = sum(samples.map((sample) => sample.ticks));
  return {
    faults: [...faults].join(', '),
    longestWait: rounded(longestWait / TICKS_PER_SECOND),
    lastFive: rounded((100 * ticksOnLastBricks) / ticks),
    pace: rounded((sum(samples.map(({ bricks }) => bricks)) * TICKS_PER_SECOND) / ticks),
  };
}

/**
 * Looks for the list that serves the average autopilot best at rank 5. Each round plays random lists, and keeps the
 * upgrades whose lists got furthest. It plays keys of its own, so that the list can be judged on others.
 */
function searchList(runsPerRound: number): UpgradeId[] {
  const random = seedRandom('search');
  let pool = [...UPGRADE_IDS];
  for (const [kept, keystones] of [
    [24, 4],
    [12, 2],
    [8, 1],
  ] as const) {
    const trials = Array.from({ length: runsPerRound }, (_, index) => {
      const drawn = shuffle(random, [...pool]);
      const prefer = [drawn.find(isKeystone)!, ...drawn.filter((id) => !isKeystone(id)).slice(0, 7)];
      return { prefer, walls: play({ strength: 'average', rank: 5, prefer }, `search ${kept} ${index}`).walls };
    });
    const worth = (id: UpgradeId): number =>
      mean(trials.filter(({ prefer }) => prefer.includes(id)).map(({ walls }) => walls)) || 0;
    const best = pool.toSorted((one, other) => worth(other) - worth(one));
    pool = [...best.filter(isKeystone).slice(0, keystones), ...best.filter((id) => !isKeystone(id)).slice(0, kept)];
  }
  return pool;
}

function tableOf(trials: Readonly<Record<string, Trial>>, keys: number): object {
  return Object.fromEntries(Object.entries(trials).map(([name, trial]) => [name, summaryOf(playKeys(trial, keys))]));
}

/** The tables in docs/expedition-tuning.md. */
export const EXPEDITION_TABLES: Readonly<Record<string, (keys: number) => object>> = {
  expedition: (keys) =>
    tableOf(
      {
        weak: { strength: 'weak' },
        average: { strength: 'average' },
        strong: { strength: 'strong' },
        'strong, rank 10': { strength: 'strong', rank: 10 },
      },
      keys,
    ),
  builds: (keys) =>
    tableOf(
      Object.fromEntries(
        Object.entries(BUILDS).map(([name, prefer]) => [name, { strength: 'strong', rank: 5, prefer }]),
      ),
      keys,
    ),
  defences: (keys) =>
    tableOf(
      Object.fromEntries(DEFENCES.map((prefer) => [prefer.join(), { strength: 'average', rank: 5, prefer }])),
      keys,
    ),
  search(keys) {
    const prefer = searchList(2 * keys);
    return tableOf({ [prefer.join()]: { strength: 'average', rank: 5, prefer } }, keys);
  },
  soak: (keys) => soak(Array.from({ length: keys }, (_, index) => ({ strength: 'average', rank: 1 + (index % 10) }))),
};
