import { clamp } from '../../../core/numbers';
import { nextFloat, pick, seedRandom, shuffle } from '../../../core/random';
import { type BossKind, WALLS_PER_ZONE, WALLS_TO_ENDING, zoneOf } from './catalogue';
import { ROAR_TICKS } from './damage';
import { PADDLE_TOP, sway } from './field';
import { dropHazard, growBrick, isFree } from './spawning';
import { bodyAt, type Boss, type ExpeditionLevel, type ExpeditionState, type Hazard, type Tick } from './state';
import { seconds } from '../../../core/game';

/** A boss keeps below this, where its health is shown. */
const CEILING = 0.07;

export function isEnraged({ hits, fullHits, stage }: Boss): boolean {
  return stage > 0 || 2 * hits < fullHits;
}

/** Whether it is time for an attack. They come oftener once the boss is enraged. */
function attacks({ state, events }: Tick, boss: Boss, period: number): boolean {
  const haste = (isEnraged(boss) ? 0.7 : 1) * (state.hardships.angryBosses ? 0.7 : 1);
  const isDue = boss.age % seconds(haste * period) === 0;
  if (isDue) events.push({ type: 'boss-attack', kind: boss.kind, x: boss.x, y: boss.y });
  return isDue;
}

function throwAtPaddle(state: ExpeditionState, boss: Boss, kind: Hazard['kind'], speed: number, aside = 0): void {
  const flight = (PADDLE_TOP - boss.y) / speed;
  dropHazard(state, kind, boss.x, boss.y, (state.paddle.x + aside - boss.x) / flight, speed);
}

/** Grows up to `count` bricks in the gaps of two rows, from `top` down and `margin` columns in from the sides. */
function growHedge(tick: Tick, top: number, margin: number, count: number): void {
  const { state } = tick;
  const { columns } = state.field;
  const hedge = [top, top + 1].flatMap((row) =>
    Array.from({ length: columns - 2 * margin }, (_, column) => row * columns + margin + column),
  );
  const gaps = shuffle(
    state.chance,
    hedge.filter((cell) => isFree(state, cell)),
  );
  for (const cell of gaps.slice(0, count)) growBrick(tick, cell);
}

type Attack = (tick: Tick, boss: Boss, kind: Hazard['kind']) => void;

const aimed: Attack = ({ state }, boss, kind) => throwAtPaddle(state, boss, kind, 0.6);
const pincer: Attack = ({ state }, boss, kind) => {
  for (const aside of [-0.28, 0.28]) throwAtPaddle(state, boss, kind, 0.5, aside);
};
const fan: Attack = ({ state }, boss, kind) => {
  for (const speedX of [-0.3, 0, 0.3]) dropHazard(state, kind, boss.x, boss.y, speedX, 0.42);
};
const rain: Attack = ({ state }, _boss, kind) => {
  const { left, width } = state.field;
  const shift = nextFloat(state.chance);
  for (let drop = 0; drop < 3; drop++)
    dropHazard(state, kind, left + (width * (drop + shift)) / 3, CEILING + 0.04, 0, 0.4);
};
const hedge: Attack = (tick) => growHedge(tick, 7, 1, 4);

/** Of each turn of this many ticks, the mole spends the last part digging to a new place, and the warden the first behind its shield. */
export const MOLE_TURN = { ticks: seconds(6), digging: seconds(1.2) };
export const WARDEN_TURN = { ticks: seconds(6), shielded: seconds(2.5) };

interface BossPlan {
  readonly width: number;
  readonly height: number;
  readonly hazard: Hazard['kind'];
  /** The attacks that its second and third stages add. */
  readonly later: readonly [Attack, Attack];
  act(tick: Tick, boss: Boss): void;
}

const PLANS: Readonly<Record<BossKind, BossPlan>> = {
  /** Digs from place to place, and throws up earth where it surfaces. */
  mole: {
    width: 0.2,
    height: 0.12,
    hazard: 'clod',
    later: [aimed, rain],
    act({ state, events }, boss) {
      const moment = boss.age % MOLE_TURN.ticks;
      const digsAt = MOLE_TURN.ticks - MOLE_TURN.digging;
      boss.stance = moment >= digsAt ? 'hidden' : 'open';
      if (moment === digsAt + MOLE_TURN.digging / 3) {
        const x = state.field.left + state.field.width * (0.18 + 0.64 * nextFloat(state.chance));
        Object.assign(boss, bodyAt(x, 0.16 + 0.14 * nextFloat(state.chance)));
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
    hazard: 'seed',
    later: [hedge, rain],
    act(tick, boss) {
      if (!attacks(tick, boss, 3)) return;
      growHedge(tick, tick.state.revision.hasScenes ? 7 : 5, 2, 2);
      if (isEnraged(boss)) throwAtPaddle(tick.state, boss, 'seed', 0.35);
    },
  },
  /** Runs along a rail, and sheds cogs behind it. */
  engine: {
    width: 0.28,
    height: 0.11,
    hazard: 'cog',
    later: [hedge, pincer],
    act(tick, boss) {
      boss.x = 0.5 + 0.34 * tick.state.field.width * sway(boss.age, seconds(6));
      if (attacks(tick, boss, 1.3)) dropHazard(tick.state, 'cog', boss.x, boss.y, 0, 0.45);
    },
  },
  /** Raises a shield below itself, and lets fly a fan of shards as it lowers it. */
  warden: {
    width: 0.22,
    height: 0.15,
    hazard: 'shard',
    later: [hedge, aimed],
    act({ state, events }, boss) {
      const moment = boss.age % WARDEN_TURN.ticks;
      boss.x = 0.5 + 0.18 * state.field.width * sway(boss.age, seconds(11));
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
    hazard: 'ember',
    later: [fan, rain],
    act(tick, boss) {
      boss.x = 0.5 + 0.36 * tick.state.field.width * sway(boss.age, seconds(8));
      boss.y = 0.24 + 0.1 * sway(boss.age, seconds(4));
      if (attacks(tick, boss, 2)) throwAtPaddle(tick.state, boss, 'ember', 0.55);
    },
  },
  /** Strides from side to side, and shakes rocks from the roof. */
  golem: {
    width: 0.24,
    height: 0.15,
    hazard: 'clod',
    later: [hedge, aimed],
    act(tick, boss) {
      boss.x = 0.5 + 0.35 * sway(boss.age, seconds(14));
      if (attacks(tick, boss, 5)) rain(tick, boss, 'clod');
    },
  },
  /** Drops on its thread and climbs again, and spits to both sides of the paddle. */
  weaver: {
    width: 0.24,
    height: 0.13,
    hazard: 'seed',
    later: [hedge, aimed],
    act(tick, boss) {
      boss.x = 0.5 + 0.4 * sway(boss.age, seconds(13));
      boss.y = 0.25 + 0.07 * sway(boss.age, seconds(3));
      if (attacks(tick, boss, 3.5)) pincer(tick, boss, 'seed');
    },
  },
  /** Flits about, and screams down a fan of rocks. */
  bat: {
    width: 0.28,
    height: 0.11,
    hazard: 'clod',
    later: [aimed, rain],
    act(tick, boss) {
      boss.x = 0.5 + 0.36 * sway(boss.age, seconds(7)) + 0.12 * sway(boss.age, seconds(2.3));
      boss.y = 0.23 + 0.05 * sway(boss.age, seconds(1.7));
      if (attacks(tick, boss, 3.5)) fan(tick, boss, 'clod');
    },
  },
  /** Hops along with its lid shut, and then opens it to spit. */
  mimic: {
    width: 0.22,
    height: 0.15,
    hazard: 'cog',
    later: [pincer, hedge],
    act(tick, boss) {
      const [turn, moment] = [Math.floor(boss.age / seconds(5)), boss.age % seconds(5)];
      const hop = Math.min(1, moment / seconds(1.5));
      boss.stance = hop < 1 ? 'shielded' : 'open';
      boss.x = 0.5 + 0.42 * sway(turn + hop, 5);
      boss.y = 0.25 - 0.2 * hop * (1 - hop);
      if (hop === 1 && attacks(tick, boss, 2)) aimed(tick, boss, 'cog');
    },
  },
  /** Follows the paddle, and weeps fire on it. */
  eye: {
    width: 0.22,
    height: 0.14,
    hazard: 'ember',
    later: [pincer, rain],
    act(tick, boss) {
      boss.x += clamp(tick.state.paddle.x - boss.x, -0.0012, 0.0012);
      if (attacks(tick, boss, 2.4)) dropHazard(tick.state, 'ember', boss.x, boss.y, 0, 0.55);
    },
  },
};

/** The boss that ends the zone of a wall. */
export function bossOf({ key, revision }: ExpeditionLevel, wall: number): BossKind {
  const kinds = zoneOf(wall).bosses.filter((kind) => revision.bossHits[kind]);
  return pick(seedRandom(key, `boss ${Math.floor(wall / WALLS_PER_ZONE)}`), kinds);
}

/** How many times the size of its figure a boss is. */
export function bossScale({ revision, wall }: ExpeditionState): number {
  if (!revision.hasScenes) return 1;
  return zoneOf(wall).id === 'core' ? 2.3 : 1.8;
}

export function newBoss(level: ExpeditionLevel, state: ExpeditionState): Boss {
  const { wall, revision } = state;
  const kind = bossOf(level, wall);
  const [width, height] = [PLANS[kind].width * bossScale(state), PLANS[kind].height * bossScale(state)];
  const hits = revision.bossHits[kind]! + Math.floor(wall / WALLS_TO_ENDING) * revision.bossHits.wyrm!;
  return {
    ...bodyAt(0.5, 0.24),
    kind,
    width,
    height,
    hits,
    fullHits: hits,
    age: 0,
    stance: 'open',
    stage: 0,
    roar: 0,
    ablaze: 0,
  };
}

export function moveBoss(tick: Tick, boss: Boss): void {
  const plan = PLANS[boss.kind];
  const { left, right } = tick.state.field;
  if (boss.ablaze > 0) boss.ablaze--;
  if (boss.roar > 0) {
    if (boss.roar-- === ROAR_TICKS / 2) growHedge(tick, 7, 0, 8);
    return;
  }
  boss.age++;
  plan.act(tick, boss);
  boss.x = clamp(boss.x, left + boss.width / 2, right - boss.width / 2);
  boss.y = Math.max(boss.y, CEILING + boss.height / 2);
  for (let stage = 0; stage < boss.stage; stage++) {
    if (boss.stance !== 'hidden' && attacks(tick, boss, 5.3 + stage)) plan.later[stage]!(tick, boss, plan.hazard);
  }
}
