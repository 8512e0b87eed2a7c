import { TICKS_PER_SECOND } from '../../../core/game';

export const SWING_TICKS = 36;

/** Light, in ticks. */
export const LANTERN_HOLDS = 75 * TICKS_PER_SECOND;
export const FLASK = 10 * TICKS_PER_SECOND;
export const VENT_OIL = 8 * TICKS_PER_SECOND;
export const PRIZE_OIL = 30 * TICKS_PER_SECOND;
export const LOW_OIL = 15 * TICKS_PER_SECOND;

export const SLEEP_TICKS = 4 * TICKS_PER_SECOND;
export const SEARCH_TICKS = 1.5 * TICKS_PER_SECOND;
export const STUN_TICKS = 12 * TICKS_PER_SECOND;
/** A ram's pause before its charge, and its daze after it. */
export const WIND_UP_TICKS = 70;
export const DAZE_TICKS = 3 * TICKS_PER_SECOND;
export const LURE_TICKS = 6 * TICKS_PER_SECOND;
export const GLIMPSE_TICKS = 8 * TICKS_PER_SECOND;
export const MOST_PICKS = 3;
export const MOST_LURES = 3;

/** How long a feature stays active once it is set off. */
export const FEATURE_TICKS = { brazier: 960, crystal: 300, roots: 540, vent: 180 } as const;
/** A question takes no answer sooner, so that a key mashed in play picks nothing. */
export const QUESTION_TICKS = { camp: 60, dawn: 540 } as const;

export const PHASE_TICKS = { arriving: 300, leaving: 70, fading: 200 } as const;

/** In tiles as the crow flies: how far off the player hears a hunter, and sees a find glint. */
export const EARSHOT = 9;
export const GLINT = 7;
/** Likewise: how far a crystal's flare shows the floor, and draws whatever has eyes. */
export const FLARE = 6;
/** In tiles along the corridors: how far each noise carries, and how far a lure flies. */
export const STEP_NOISE = 4;
export const LOUD_NOISE = 26;
export const SPLASH_NOISE = 9;
export const LURE_NOISE = 14;
export const THROW = 6;
