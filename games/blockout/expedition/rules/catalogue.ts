import { seconds } from './field';

// Everything that the engine knows. A revision's table says which of it a run meets, and how often.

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

/** Those with no `ticks` act at once. */
export const PICK_UPS = {
  /** Every ball becomes three. */
  split: { ticks: 0, harmful: false },
  life: { ticks: 0, harmful: false },
  laser: { ticks: seconds(8), harmful: false },
  /** The paddle holds a ball until it is launched, or for a second. */
  catch: { ticks: seconds(10), harmful: false },
  wide: { ticks: seconds(15), harmful: false },
  /** Balls hit harder, and go through what they break. */
  fire: { ticks: seconds(5), harmful: false },
  /** Hits reach two more walls behind. */
  drill: { ticks: seconds(10), harmful: false },
  /** A ball's first hit after the paddle is a blast. */
  dynamite: { ticks: seconds(10), harmful: false },
  slow: { ticks: seconds(8), harmful: false },
  /** Turns back one ball. */
  net: { ticks: seconds(20), harmful: false },
  narrow: { ticks: seconds(8), harmful: true },
  rush: { ticks: seconds(7), harmful: true },
} as const;
export type PickUpKind = keyof typeof PICK_UPS;

/** Offers lean toward the families that a player has begun. */
export const UPGRADES = {
  /** Some plain bricks of each new wall turn to powder. */
  'powder-keg': { family: 'blast' },
  /** Blasts reach further. */
  'big-bang': { family: 'blast' },
  /** Every few paddle hits, the ball leaves charged with a blast. */
  fuse: { family: 'blast' },
  /** Blasts reach one more wall behind. */
  'depth-charge': { family: 'blast' },
  /** Blasts hit harder. */
  'hot-powder': { family: 'blast' },

  /** One more ball in each serve. */
  twins: { family: 'swarm' },
  /** Every so many bricks, a new ball comes out. */
  hatchery: { family: 'swarm' },
  /** Falling balls bend toward the paddle, while there are several. */
  shepherd: { family: 'swarm' },
  /** With three balls or more, each hits harder. */
  'pack-hunt': { family: 'swarm' },
  /** A ball may bounce off the floor, unless it is the last. */
  rebound: { family: 'swarm' },

  /** The paddle fires by itself. */
  turret: { family: 'gun' },
  /** Each paddle hit fires a bolt. */
  recoil: { family: 'gun' },
  /** Bolts hit harder, and go on through what they break. */
  lance: { family: 'gun' },
  /** Every few bolts, one blasts. */
  shells: { family: 'gun' },
  /** Bolts bend toward bricks, and shoot embers down. */
  tracers: { family: 'gun' },

  /** Balls hit harder, and fly faster. */
  'iron-ball': { family: 'force' },
  /** After the paddle, a ball goes through the first bricks that it breaks. */
  momentum: { family: 'force' },
  /** A ball's hits reach one more wall behind. */
  auger: { family: 'force' },
  /** Every fourth brick of a combo sends lightning to others. */
  storm: { family: 'force' },
  /** Armour stops nothing, and bosses take more. */
  'can-opener': { family: 'force' },

  /** A wider paddle, and a slower one. */
  'broad-paddle': { family: 'craft' },
  /** A faster paddle. */
  'greased-rails': { family: 'craft' },
  /** A net at the start of each wall. */
  'safety-net': { family: 'craft' },
  /** Helpful pick-ups bend toward the paddle, and harmful ones away. */
  lodestone: { family: 'craft' },
  /** More pick-ups fall, and helpful ones last longer. */
  'lucky-charm': { family: 'craft' },
  /** Ore pays more, and enough of it buys a life. */
  prospector: { family: 'craft' },
  /** More points, and faster balls. */
  greed: { family: 'craft' },
  /** Slower balls, and fewer points. */
  brakes: { family: 'craft' },
  /** A wall caves in sooner. */
  undermine: { family: 'craft' },
} as const;
export type UpgradeId = keyof typeof UPGRADES;
export type Family = (typeof UPGRADES)[UpgradeId]['family'];
export const UPGRADE_IDS = Object.keys(UPGRADES) as UpgradeId[];

export const BOSSES = ['mole', 'heartwood', 'engine', 'warden', 'wyrm'] as const;
export type BossKind = (typeof BOSSES)[number];

export const ZONES = [
  { id: 'quarry', boss: 'mole' },
  { id: 'roots', boss: 'heartwood' },
  { id: 'mine', boss: 'engine' },
  { id: 'vault', boss: 'warden' },
  { id: 'core', boss: 'wyrm' },
] as const satisfies readonly { id: string; boss: BossKind }[];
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
