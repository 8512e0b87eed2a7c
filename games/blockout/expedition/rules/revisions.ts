import type { Setup } from '../../../core/game';
import { keyedSetup } from '../../../core/keyed-level';
import type { Revision } from '../../../core/mode';
import type { BossKind, BrickKind, PickUpKind, UpgradeId, Zone } from './catalogue';

type Table<Name extends string> = Readonly<Partial<Record<Name, number>>>;

export interface ExpeditionRevision extends Revision {
  /** Those that are offered, each with how often it can be taken. Their order is part of every offer's shuffle. */
  readonly upgrades: Table<UpgradeId>;
  /** Weighs how often each falls. */
  readonly pickUpShares: Table<PickUpKind>;
  /** Weighs what each zone's walls are made of, apart from ore. */
  readonly brickShares: Readonly<Record<Zone['id'], Table<BrickKind>>>;
  readonly bossHits: Readonly<Record<BossKind, number>>;
  readonly firstLives: number;
  readonly mostLives: number;
  /** In fields a second: the ball's speed on the first wall, and all that it has gained at the ending. */
  readonly firstSpeed: number;
  readonly speedGained: number;
  readonly points: { readonly boss: number; readonly ballKept: number; readonly lifeAtEnding: number };
}

const FIRST: ExpeditionRevision = {
  rulesVersion: 2,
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
};

export const REVISIONS: readonly ExpeditionRevision[] = [FIRST];
export const NEWEST = REVISIONS.at(-1)!;

export function expeditionSetup(key: string, keyChosen: boolean): Setup {
  return keyedSetup('blockout', NEWEST, key, keyChosen);
}
