import { nextFloat, shuffle } from '../../../core/random';
import { type BossKind, WALLS_TO_ENDING, zoneOf } from './catalogue';
import { COLUMNS, PADDLE_TOP, seconds } from './field';
import type { ExpeditionRevision } from './revisions';
import { dropHazard, growBrick, isFree } from './spawning';
import { bodyAt, type Boss, type ExpeditionState, type Hazard, type Tick } from './state';

/** Goes from -1 to 1 and back in each period, slowing at the ends. It is 0 at the start. */
function sway(age: number, period: number): number {
  const straight = 4 * Math.abs(((age / period + 0.75) % 1) - 0.5) - 1;
  return straight * (1.5 - 0.5 * straight * straight);
}

function isEnraged({ hits, fullHits }: Boss): boolean {
  return 2 * hits < fullHits;
}

/** Whether it is time for an attack. They come oftener once the boss is half beaten. */
function attacks({ events }: Tick, boss: Boss, period: number): boolean {
  const isDue = boss.age % seconds(isEnraged(boss) ? 0.7 * period : period) === 0;
  if (isDue) events.push({ type: 'boss-attack', kind: boss.kind, x: boss.x, y: boss.y });
  return isDue;
}

function throwAtPaddle(state: ExpeditionState, boss: Boss, kind: Hazard['kind'], speed: number, aside = 0): void {
  const flight = (PADDLE_TOP - boss.y) / speed;
  dropHazard(state, kind, boss.x, boss.y, (state.paddle.x + aside - boss.x) / flight, speed);
}

/** Of each turn of this many ticks, the mole spends the last part digging to a new place, and the warden the first behind its shield. */
export const MOLE_TURN = { ticks: seconds(6), digging: seconds(1.2) };
export const WARDEN_TURN = { ticks: seconds(6), shielded: seconds(2.5) };

interface BossPlan {
  readonly width: number;
  readonly height: number;
  act(tick: Tick, boss: Boss): void;
}

const PLANS: Readonly<Record<BossKind, BossPlan>> = {
  /** Digs from place to place, and throws up earth where it surfaces. */
  mole: {
    width: 0.2,
    height: 0.12,
    act({ state, events }, boss) {
      const moment = boss.age % MOLE_TURN.ticks;
      const digsAt = MOLE_TURN.ticks - MOLE_TURN.digging;
      boss.stance = moment >= digsAt ? 'hidden' : 'open';
      if (moment === digsAt + MOLE_TURN.digging / 3) {
        Object.assign(boss, bodyAt(0.18 + 0.64 * nextFloat(state.chance), 0.16 + 0.14 * nextFloat(state.chance)));
      }
      if (moment !== 0) return;
      events.push({ type: 'boss-attack', kind: boss.kind, x: boss.x, y: boss.y });
      for (const side of [-1, 1]) dropHazard(state, 'clod', boss.x, boss.y, side * 0.08, 0.35);
    },
  },
  /** Stands still, and grows a hedge below itself. */
  heartwood: {
    width: 0.26,
    height: 0.16,
    act(tick, boss) {
      if (!attacks(tick, boss, 3)) return;
      const hedge = [5, 6].flatMap((row) => Array.from({ length: 8 }, (_, column) => row * COLUMNS + 2 + column));
      const gaps = shuffle(
        tick.state.chance,
        hedge.filter((cell) => isFree(tick.state, cell)),
      );
      for (const cell of gaps.slice(0, 2)) growBrick(tick, cell);
      if (isEnraged(boss)) throwAtPaddle(tick.state, boss, 'seed', 0.35);
    },
  },
  /** Runs along a rail, and sheds cogs behind it. */
  engine: {
    width: 0.28,
    height: 0.11,
    act(tick, boss) {
      boss.x = 0.5 + 0.34 * sway(boss.age, seconds(6));
      if (attacks(tick, boss, 1.3)) dropHazard(tick.state, 'cog', boss.x, boss.y, 0, 0.45);
    },
  },
  /** Raises a shield below itself, and lets fly a fan of shards as it lowers it. */
  warden: {
    width: 0.22,
    height: 0.15,
    act({ state, events }, boss) {
      const moment = boss.age % WARDEN_TURN.ticks;
      boss.x = 0.5 + 0.18 * sway(boss.age, seconds(11));
      boss.stance = moment < WARDEN_TURN.shielded ? 'shielded' : 'open';
      if (moment !== WARDEN_TURN.shielded) return;
      events.push({ type: 'boss-attack', kind: boss.kind, x: boss.x, y: boss.y });
      for (const aside of isEnraged(boss) ? [-0.6, -0.3, 0, 0.3, 0.6] : [-0.3, 0, 0.3])
        throwAtPaddle(state, boss, 'shard', 0.45, aside);
    },
  },
  /** Swoops in a figure of eight, and spits at the paddle. */
  wyrm: {
    width: 0.2,
    height: 0.13,
    act(tick, boss) {
      boss.x = 0.5 + 0.36 * sway(boss.age, seconds(8));
      boss.y = 0.24 + 0.1 * sway(boss.age, seconds(4));
      if (attacks(tick, boss, 2)) throwAtPaddle(tick.state, boss, 'ember', 0.55);
    },
  },
};

export function newBoss({ bossHits }: ExpeditionRevision, wall: number): Boss {
  const { boss: kind } = zoneOf(wall);
  const { width, height } = PLANS[kind];
  const fullHits = bossHits[kind] + Math.floor(wall / WALLS_TO_ENDING) * bossHits.wyrm;
  return { ...bodyAt(0.5, 0.24), kind, width, height, hits: fullHits, fullHits, age: 0, stance: 'open' };
}

export function moveBoss(tick: Tick, boss: Boss): void {
  boss.age++;
  PLANS[boss.kind].act(tick, boss);
}
