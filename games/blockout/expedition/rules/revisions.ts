import type { Revision } from '../../../core/mode';
import type { BossKind, BrickKind, PickUpKind, Zone } from './catalogue';
import { type Field, fieldOf } from './field';
import { FUSIONS, KEYSTONES, type UpgradeId } from './upgrades';
import { seconds } from '../../../core/game';

type Table<Name extends string> = Readonly<Partial<Record<Name, number>>>;

export interface ExpeditionRevision extends Revision {
  readonly field: Field;
  /** Those that are offered, each with its highest level. Their order is part of every offer's shuffle. */
  readonly upgrades: Table<UpgradeId>;
  /** Weighs how often each falls. */
  readonly pickUpShares: Table<PickUpKind>;
  /** Weighs what each zone's walls are made of, apart from ore. */
  readonly brickShares: Readonly<Record<Zone['id'], Table<BrickKind>>>;
  /** A zone's boss is one of those that are listed here. */
  readonly bossHits: Table<BossKind>;
  readonly firstLives: number;
  readonly mostLives: number;
  /** In fields a second: the ball's speed on the first wall, and all that it has gained at the ending. */
  readonly firstSpeed: number;
  readonly speedGained: number;
  readonly points: { readonly boss: number; readonly ballKept: number; readonly lifeAtEnding: number };
  /** In fields, and in fields a second. */
  readonly paddle: { readonly width: number; readonly speed: number };
  readonly ballsServed: number;
  /** A brick of wall N takes 1 + (N² + 12 N) / this times its hits. */
  readonly hardening: number;
  /**
   * Balls heat up once a wall has stood for `coldTicks`. Each step adds `crumbling` to the share that caves in, and
   * `speedUp` to their speed, which is the price of a build that only defends.
   */
  readonly heat: {
    readonly coldTicks: number;
    readonly stepTicks: number;
    readonly crumbling: number;
    readonly speedUp: number;
  };
  /** When nothing has been harmed for this long, the roof gives way on something, so that no wait lasts. */
  readonly tremorTicks: number;
  readonly pickUpChance: number;
  readonly oreForALife: number;
  /** Rebound's chance, and Shepherd's pull, for each level. */
  readonly rebound: number;
  readonly shepherd: number;
  /** Safety Net is mended once in this many walls. */
  readonly netWalls: number;
  /** How many upgrades a run holds. With a limit come swaps, rerolls, skips, fusions and keystones. */
  readonly slots: number | null;
  /** Walls are of the wide shapes, and forks lead to special ones. */
  readonly hasRoutes: boolean;
  readonly hasRanks: boolean;
  /** Bosses are large and fight in stages. Their deaths and the ending take time. */
  readonly hasScenes: boolean;
}

const FIRST: ExpeditionRevision = {
  rulesVersion: 2,
  field: fieldOf(12, 1),
  upgrades: {
    'powder-keg': 3,
    'big-bang': 2,
    fuse: 3,
    'depth-charge': 3,
    'hot-powder': 3,
    twins: 3,
    hatchery: 3,
    shepherd: 2,
    'pack-hunt': 2,
    rebound: 3,
    turret: 3,
    recoil: 3,
    lance: 3,
    shells: 2,
    tracers: 1,
    'iron-ball': 3,
    momentum: 3,
    auger: 3,
    storm: 3,
    'can-opener': 2,
    'broad-paddle': 3,
    'greased-rails': 2,
    'safety-net': 2,
    lodestone: 2,
    'lucky-charm': 3,
    prospector: 2,
    greed: Infinity,
    brakes: Infinity,
    undermine: Infinity,
  },
  pickUpShares: {
    split: 14,
    life: 1,
    laser: 10,
    catch: 7,
    wide: 10,
    fire: 7,
    drill: 8,
    dynamite: 8,
    slow: 7,
    net: 7,
    narrow: 10,
    rush: 10,
  },
  brickShares: {
    quarry: { clay: 76, stone: 11, powder: 13 },
    roots: { clay: 50, stone: 20, powder: 5, moss: 25 },
    mine: { clay: 50, stone: 28, powder: 7, cart: 15 },
    vault: { clay: 45, stone: 27, powder: 4, armour: 20, prism: 4 },
    core: { clay: 35, stone: 35, powder: 5, armour: 8, magma: 14, cart: 3 },
  },
  bossHits: { mole: 26, heartwood: 70, engine: 160, warden: 220, wyrm: 500 },
  firstLives: 4,
  mostLives: 5,
  firstSpeed: 0.62,
  speedGained: 0.98,
  points: { boss: 2000, ballKept: 50, lifeAtEnding: 20_000 },
  paddle: { width: 0.25, speed: 1.15 },
  ballsServed: 2,
  hardening: 112,
  heat: { coldTicks: seconds(25), stepTicks: seconds(8), crumbling: 0, speedUp: 0 },
  tremorTicks: seconds(5),
  pickUpChance: 0.09,
  oreForALife: 60,
  rebound: 0.2,
  shepherd: 0.7,
  netWalls: 1,
  slots: null,
  hasRoutes: false,
  hasRanks: false,
  hasScenes: false,
};

function upTo(level: number, ids: readonly UpgradeId[]): Table<UpgradeId> {
  return Object.fromEntries(ids.map((id) => [id, level]));
}

const SECOND: ExpeditionRevision = {
  ...FIRST,
  rulesVersion: 4,
  field: fieldOf(18, 1.5),
  upgrades: {
    ...FIRST.upgrades,
    ...upTo(2, ['depth-charge', 'auger', 'twins', 'brakes', 'broad-paddle', 'rebound', 'second-wind', 'hard-hat']),
    ...upTo(3, ['greed', 'undermine', 'pack-hunt', 'can-opener', 'chain-reaction', 'sapper', 'last-word']),
    ...upTo(3, ['mitosis', 'sentry', 'drones', 'glass-cannon', 'lone-wolf', 'drop-hammer', 'splinters', 'static']),
    ...upTo(3, ['tesla-coil', 'live-wire', 'conductor', 'high-voltage', 'kindling', 'incendiary', 'scorch']),
    ...upTo(3, ['wildfire', 'bellows', 'gilding']),
    'safety-net': 1,
    ...upTo(1, FUSIONS),
    ...upTo(4, KEYSTONES),
  },
  brickShares: {
    quarry: { clay: 78, stone: 12, powder: 10 },
    roots: { clay: 58, stone: 16, powder: 6, moss: 20 },
    mine: { clay: 62, stone: 20, powder: 6, cart: 12 },
    vault: { clay: 58, stone: 20, powder: 5, armour: 14, prism: 3 },
    core: { clay: 58, stone: 24, powder: 6, magma: 12 },
  },
  bossHits: {
    mole: 52,
    golem: 60,
    heartwood: 130,
    weaver: 125,
    engine: 240,
    bat: 210,
    warden: 240,
    mimic: 280,
    wyrm: 700,
    eye: 760,
  },
  firstSpeed: 0.76,
  speedGained: 0.24,
  paddle: { width: 0.325, speed: 1.9 },
  hardening: 92,
  heat: { coldTicks: seconds(14), stepTicks: seconds(2.2), crumbling: 0.08, speedUp: 0.012 },
  tremorTicks: seconds(3.5),
  pickUpChance: 0.07,
  oreForALife: 160,
  rebound: 0.12,
  shepherd: 0.25,
  netWalls: 7,
  slots: 6,
  hasRoutes: true,
  hasRanks: true,
  hasScenes: true,
};

export const REVISIONS: readonly ExpeditionRevision[] = [FIRST, SECOND];
export const NEWEST = REVISIONS.at(-1)!;
