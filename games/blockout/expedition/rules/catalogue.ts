import { seconds } from './field';

/** `hits` is what one takes in the first zone; deeper ones take more. */
export const BRICKS = {
  clay: { hits: 1, value: 10 },
  stone: { hits: 2, value: 20 },
  /** Runs in veins through several walls. */
  ore: { hits: 1, value: 100 },
  /** Blasts its neighbours, and the wall behind. */
  powder: { hits: 1, value: 20 },
  /** Grows back once. */
  moss: { hits: 1, value: 15 },
  /** Moves along its row. */
  cart: { hits: 1, value: 40 },
  /** Nothing that comes from below harms it. */
  armour: { hits: 1, value: 40 },
  /** Lets out another ball. */
  prism: { hits: 1, value: 30 },
  /** Drops an ember. */
  magma: { hits: 1, value: 30 },
} as const;
export type BrickKind = keyof typeof BRICKS;

/** Those with no `ticks` act at once. `share` weighs how often each falls. */
export const PICK_UPS = {
  /** Every ball becomes three. */
  split: { ticks: 0, share: 14, harmful: false },
  life: { ticks: 0, share: 1, harmful: false },
  laser: { ticks: seconds(8), share: 10, harmful: false },
  /** The paddle holds a ball until it is launched, or for a second. */
  catch: { ticks: seconds(10), share: 7, harmful: false },
  wide: { ticks: seconds(15), share: 10, harmful: false },
  /** Balls hit harder, and go through what they break. */
  fire: { ticks: seconds(5), share: 7, harmful: false },
  /** Hits reach two more walls behind. */
  drill: { ticks: seconds(10), share: 8, harmful: false },
  /** A ball's first hit after the paddle is a blast. */
  dynamite: { ticks: seconds(10), share: 8, harmful: false },
  slow: { ticks: seconds(8), share: 7, harmful: false },
  /** Turns back one ball. */
  net: { ticks: seconds(20), share: 7, harmful: false },
  narrow: { ticks: seconds(8), share: 10, harmful: true },
  rush: { ticks: seconds(7), share: 10, harmful: true },
} as const;
export type PickUpKind = keyof typeof PICK_UPS;

/** `most` is how often one can be taken. Offers lean toward the families that a player has begun. */
export const UPGRADES = {
  /** Some plain bricks of each new wall turn to powder. */
  'powder-keg': { family: 'blast', most: 3 },
  /** Blasts reach further. */
  'big-bang': { family: 'blast', most: 2 },
  /** Every few paddle hits, the ball leaves charged with a blast. */
  fuse: { family: 'blast', most: 3 },
  /** Blasts reach one more wall behind. */
  'depth-charge': { family: 'blast', most: 3 },
  /** Blasts hit harder. */
  'hot-powder': { family: 'blast', most: 3 },

  /** One more ball in each serve. */
  twins: { family: 'swarm', most: 3 },
  /** Every so many bricks, a new ball comes out. */
  hatchery: { family: 'swarm', most: 3 },
  /** Falling balls bend toward the paddle, while there are several. */
  shepherd: { family: 'swarm', most: 2 },
  /** With three balls or more, each hits harder. */
  'pack-hunt': { family: 'swarm', most: 2 },
  /** A ball may bounce off the floor, unless it is the last. */
  rebound: { family: 'swarm', most: 3 },

  /** The paddle fires by itself. */
  turret: { family: 'gun', most: 3 },
  /** Each paddle hit fires a bolt. */
  recoil: { family: 'gun', most: 3 },
  /** Bolts hit harder, and go on through what they break. */
  lance: { family: 'gun', most: 3 },
  /** Every few bolts, one blasts. */
  shells: { family: 'gun', most: 2 },
  /** Bolts bend toward bricks, and shoot embers down. */
  tracers: { family: 'gun', most: 1 },

  /** Balls hit harder, and fly faster. */
  'iron-ball': { family: 'force', most: 3 },
  /** After the paddle, a ball goes through the first bricks that it breaks. */
  momentum: { family: 'force', most: 3 },
  /** A ball's hits reach one more wall behind. */
  auger: { family: 'force', most: 3 },
  /** Every fourth brick of a combo sends lightning to others. */
  storm: { family: 'force', most: 3 },
  /** Armour stops nothing, and bosses take more. */
  'can-opener': { family: 'force', most: 2 },

  /** A wider paddle, and a slower one. */
  'broad-paddle': { family: 'craft', most: 3 },
  /** A faster paddle. */
  'greased-rails': { family: 'craft', most: 2 },
  /** A net at the start of each wall. */
  'safety-net': { family: 'craft', most: 2 },
  /** Helpful pick-ups bend toward the paddle, and harmful ones away. */
  lodestone: { family: 'craft', most: 2 },
  /** More pick-ups fall, and helpful ones last longer. */
  'lucky-charm': { family: 'craft', most: 3 },
  /** Ore pays more, and enough of it buys a life. */
  prospector: { family: 'craft', most: 2 },
  /** More points, and faster balls. */
  greed: { family: 'craft', most: Infinity },
  /** Slower balls, and fewer points. */
  brakes: { family: 'craft', most: Infinity },
  /** A wall caves in sooner. */
  undermine: { family: 'craft', most: Infinity },
} as const;
export type UpgradeId = keyof typeof UPGRADES;
export type Family = (typeof UPGRADES)[UpgradeId]['family'];
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];

export const BOSSES = ['mole', 'heartwood', 'engine', 'warden', 'wyrm'] as const;
export type BossKind = (typeof BOSSES)[number];

/** `bricks` weighs what its walls are made of, apart from ore. */
export const ZONES = [
  { id: 'quarry', boss: 'mole', bricks: { clay: 76, stone: 11, powder: 13 } },
  { id: 'roots', boss: 'heartwood', bricks: { clay: 50, stone: 20, powder: 5, moss: 25 } },
  { id: 'mine', boss: 'engine', bricks: { clay: 50, stone: 28, powder: 7, cart: 15 } },
  { id: 'vault', boss: 'warden', bricks: { clay: 45, stone: 27, powder: 4, armour: 20, prism: 4 } },
  { id: 'core', boss: 'wyrm', bricks: { clay: 35, stone: 35, powder: 5, armour: 8, magma: 14, cart: 3 } },
] as const satisfies readonly { id: string; boss: BossKind; bricks: Partial<Record<BrickKind, number>> }[];
export type Zone = (typeof ZONES)[number];

/** The last of them is the boss's. */
export const WALLS_PER_ZONE = 7;
/** The ending comes after this many. Past it the zones come round again, harder. */
export const WALLS_TO_ENDING = ZONES.length * WALLS_PER_ZONE;

/** Walls are numbered from 0. */
export function zoneOf(wall: number): Zone {
  return ZONES[Math.floor(wall / WALLS_PER_ZONE) % ZONES.length]!;
}

export function isBossWall(wall: number): boolean {
  return wall % WALLS_PER_ZONE === WALLS_PER_ZONE - 1;
}
