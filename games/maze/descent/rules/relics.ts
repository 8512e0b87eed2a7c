import type { Relic } from './catalogue';
import { EARSHOT, GLINT, LOW_OIL, SPLASH_NOISE, STEP_NOISE } from './constants';
import type { DescentState, TREASURES } from './state';

// The explorer's figures, as their relics change them.

export function has({ relics }: Pick<DescentState, 'relics'>, relic: Relic): boolean {
  return relics.includes(relic);
}

export function isHunted({ hunters }: DescentState): boolean {
  return hunters.some(({ mood, species }) => mood === 'hunting' && species !== 'moth');
}

/** Ticks to a tile. */
export function paceOf(state: DescentState): number {
  const { walkTicks, creepTicks } = state.revision;
  const burden = (has(state, 'cage') ? 2 : 0) + (has(state, 'stilts') ? 2 : 0);
  if (state.shuttered) return creepTicks + burden - (has(state, 'paw') ? 8 : 0);
  return walkTicks + burden - (has(state, 'sandals') ? 3 : 0) - (has(state, 'hare') && isHunted(state) ? 5 : 0);
}

/** In steps: how far the step under way is heard. */
export function stepNoise(state: DescentState, isWet: boolean): number {
  const splashes = isWet && !has(state, 'stilts');
  if (state.shuttered) return splashes ? 1 : 0;
  const noise = splashes ? SPLASH_NOISE : has(state, 'felt') ? 0 : STEP_NOISE;
  return noise + (has(state, 'sandals') ? 2 : 0);
}

/** How many tiles the light carries. */
export function lightReach(state: DescentState): number {
  if (state.shuttered) return has(state, 'owl') ? 5 : 2;
  return 3 + 3 * Math.min(1, state.oil / (3 * LOW_OIL)) + (has(state, 'lens') ? 2 : 0) - (has(state, 'smoke') ? 1 : 0);
}

/** Multiplies the distance from which creatures see the light. */
export function glare(state: DescentState): number {
  return (has(state, 'lens') ? 1.25 : 1) * (has(state, 'smoke') ? 0.5 : 1);
}

export function earshot(state: DescentState): number {
  return has(state, 'conch') ? 2 * EARSHOT : EARSHOT;
}

export function glintReach(state: DescentState): number {
  return has(state, 'conch') ? 2 * GLINT : GLINT;
}

export function mostPanes(state: DescentState): number {
  return state.revision.panes + (has(state, 'cage') ? 1 : 0);
}

export function worthOf(state: DescentState, kind: (typeof TREASURES)[number]): number {
  return state.revision.worth[kind] * state.floor.depth * (has(state, 'idol') ? 1.5 : 1);
}

/** Prices rise faster than the depth, as treasure does over a region: they are multiplied by 3, 7, 13 and 21. */
export function priceOf({ revision, floor }: DescentState, relic: Relic): number {
  return revision.relics[relic]! * Math.floor((floor.depth * (floor.depth + 9)) / 12);
}
