import { seconds } from '../../../core/game';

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

/** What a player can dig toward. */
export const ROUTES = ['vein', 'bedrock', 'rest'] as const;
export type Route = (typeof ROUTES)[number];

export const ZONES = [
  { id: 'quarry', bosses: ['mole', 'golem'] },
  { id: 'roots', bosses: ['heartwood', 'weaver'] },
  { id: 'mine', bosses: ['engine', 'bat'] },
  { id: 'vault', bosses: ['warden', 'mimic'] },
  { id: 'core', bosses: ['wyrm', 'eye'] },
] as const;
export type BossKind = Zone['bosses'][number];
export const BOSSES: readonly BossKind[] = ZONES.flatMap(({ bosses }) => bosses);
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
