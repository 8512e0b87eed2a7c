import { TICKS_PER_SECOND } from '../../../core/game';
import { seedRandom, shuffle } from '../../../core/random';
import { type Relic, RELICS } from '../rules/catalogue';
import { crowFlies, distancesFrom, FAR } from '../rules/grid';
import { glintReach, lightReach } from '../rules/relics';
import { lastFloor, NEWEST } from '../rules/revisions';
import { descentRules } from '../rules/rules';
import { isHeard } from '../rules/senses';
import { answerInput, type DescentEvent, type DescentState } from '../rules/state';
import { DescentPilot } from './pilot';
import { type Skill, SKILLS } from './skills';

// The tables of docs/descent.md.

const LOOK_TICKS = 30;
const RELICS_TO_A_RUN = 6;

interface Terms {
  readonly rank?: number;
  /** The pilot is given these at the first camp, and buys none. */
  readonly relics?: readonly Relic[];
}

interface Trial extends DescentState {
  readonly minutes: number;
  /** For each floor: the most seconds on end with no find, creature or junction in view. */
  readonly lulls: readonly number[];
}

function hasSomethingInView(state: DescentState): boolean {
  const { floor, player, hunters } = state;
  if (floor.finds.some(({ tile }) => crowFlies(floor, tile, player.tile) <= glintReach(state))) return true;
  if (hunters.some((hunter) => isHeard(state, hunter))) return true;
  const lit = distancesFrom(floor, [player.tile], Math.floor(lightReach(state)));
  return floor.junctions.some((tile) => lit[tile] !== FAR);
}

export function playTrial(skill: Skill, key: string, { rank = 1, relics }: Terms = {}): Trial {
  const level = { key, revision: NEWEST, rank };
  const state = descentRules.start(level);
  const pilot = new DescentPilot(skill, key);
  const events: DescentEvent[] = [];
  const lulls: number[] = [];
  let [ticks, lull] = [0, 0];
  for (; state.phase !== 'over'; ticks++) {
    const isGiven = relics && state.phase === 'camp';
    if (isGiven && state.relics.length === 0) {
      state.relics.push(...relics);
      if (relics.includes('cage')) state.panes++;
    }
    descentRules.step(level, state, isGiven ? answerInput(state.offer.length) : pilot.next(level, state), events);
    if (ticks % LOOK_TICKS !== 0) continue;
    events.length = 0;
    lull = state.phase !== 'exploring' || hasSomethingInView(state) ? 0 : lull + LOOK_TICKS / TICKS_PER_SECOND;
    lulls[state.floor.depth - 1] = Math.max(lulls[state.floor.depth - 1] ?? 0, lull);
  }
  return { ...state, minutes: ticks / TICKS_PER_SECOND / 60, lulls };
}

function percentile(values: number[], share: number): number {
  const value = values.toSorted((one, other) => one - other)[Math.floor(share * values.length)] ?? 0;
  return Math.round(10 * value) / 10;
}

function summary(skill: Skill, keys: string[], terms?: Terms): object {
  const runs = keys.map((key) => playTrial(skill, key, terms));
  const minutes = runs.filter(({ won }) => won).map((run) => run.minutes);
  const median = (read: (run: Trial) => number): number => percentile(runs.map(read), 0.5);
  const lullOn = (index: number): number =>
    percentile(
      runs.flatMap(({ lulls }) => lulls[index] ?? []),
      0.95,
    );
  return {
    'wins, %': (100 * minutes.length) / runs.length,
    'minutes of a win': [0, 0.5, 0.999].map((share) => percentile(minutes, share)).join(' '),
    floor: median(({ floor }) => floor.depth),
    score: median(({ score }) => score),
    bites: median(({ bites }) => bites),
    'lull, s': Math.max(...Array.from({ length: lastFloor(NEWEST) }, (_, index) => lullOn(index))),
  };
}

/** The share of wins with each relic. Each key is played with every relic once, in random company. */
function relicWins(keys: string[]): object {
  const wins = new Map<Relic, number>(RELICS.map((relic) => [relic, 0]));
  for (const key of keys) {
    const dealt = shuffle(seedRandom(key, 'relic trial'), [...RELICS]);
    while (dealt.length > 0) {
      const relics = dealt.splice(0, RELICS_TO_A_RUN);
      const { won } = playTrial(SKILLS.average, key, { relics });
      for (const relic of relics) wins.set(relic, wins.get(relic)! + Number(won));
    }
  }
  const ranked = [...wins].toSorted((one, other) => other[1] - one[1]);
  return Object.fromEntries(ranked.map(([relic, count]) => [relic, (100 * count) / keys.length]));
}

const BOTS = { ...SKILLS, heedless: { ...SKILLS.strong, wariness: 0 } };

/** None of these keys was used to set the revision's figures or the pilots' skills. */
function trialKeys(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `fresh-${index}`);
}

export const DESCENT_TABLES: Readonly<Record<string, (keys: number) => object>> = {
  'descent-bots': (keys) =>
    Object.fromEntries(Object.entries(BOTS).map(([name, skill]) => [name, summary(skill, trialKeys(keys))])),
  'descent-ranks': (keys) =>
    Object.fromEntries(
      NEWEST.ranks.map((_, index) => [index + 1, summary(SKILLS.strong, trialKeys(keys), { rank: index + 1 })]),
    ),
  'descent-relics': (keys) => relicWins(trialKeys(keys)),
};
