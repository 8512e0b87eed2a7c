import { TICKS_PER_SECOND } from '../../../core/game';

/** Ticks to a tile. A hunter is never quite as fast as a walk, so whoever keeps moving gets away. */
export const WALK_TICKS = 20;
export const CREEP_TICKS = 32;
export const PROWL_TICKS = 34;
export const SWING_TICKS = 36;

export function chaseTicks(depth: number): number {
  return Math.max(WALK_TICKS + 1, 29 - depth);
}

/** Light, in ticks. */
export const LANTERN_HOLDS = 75 * TICKS_PER_SECOND;
export const FLASK = 10 * TICKS_PER_SECOND;
export const BITE = 10 * TICKS_PER_SECOND;
export const LOW_OIL = 15 * TICKS_PER_SECOND;

export const SLEEP_TICKS = 4 * TICKS_PER_SECOND;
export const SEARCH_TICKS = 1.5 * TICKS_PER_SECOND;
export const SATED_TICKS = 18 * TICKS_PER_SECOND;
export const GLIMPSE_TICKS = 8 * TICKS_PER_SECOND;
export const MOST_PICKS = 3;

export const PHASE_TICKS = { arriving: 300, leaving: 70, fading: 200 } as const;

/** In tiles as the crow flies: how far off the player hears a hunter, and sees a find glint. */
export const EARSHOT = 9;
export const GLINT = 7;
/** In tiles along the corridors: how far off a hunter sees the lantern, hears steps, and hears a pick or a chest. */
export const HUNTER_SIGHT = 8;
export const STEP_NOISE = 4;
export const LOUD_NOISE = 26;

/** How many tiles the light carries. */
export function lightReach(oil: number, shuttered: boolean): number {
  return shuttered ? 2 : 3 + 3 * Math.min(1, oil / (3 * LOW_OIL));
}
