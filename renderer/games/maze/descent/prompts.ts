import { LOW_OIL } from '../../../../games/maze/descent/rules/constants';
import { canDig, hasArrived } from '../../../../games/maze/descent/rules/grid';
import { isHeard, isHungry } from '../../../../games/maze/descent/rules/hunters';
import type { DescentState } from '../../../../games/maze/descent/rules/state';
import type { Action } from '../../../platform/input/actions';

export const PROMPT_KEYS = {
  move: ['up', 'left', 'down', 'right'],
  carry: [],
  dig: ['wait'],
  hide: ['run'],
  flee: [],
  low: [],
} as const satisfies Record<string, readonly Action[]>;

export type Prompt = keyof typeof PROMPT_KEYS;

/** Teaches each thing when it first matters. The lessons stop after the first two floors with a hunter. */
export function promptFor(state: DescentState): Prompt | null {
  const { phase, floor, player, hunters, oil, picks, steps, carried } = state;
  if (phase !== 'exploring') return null;
  const isLearning = floor.depth <= state.revision.hunterFloors[0]! + 1;
  if (isLearning && hunters.some(({ mood }) => mood === 'hunting')) return 'flee';
  if (isLearning && hunters.some((hunter) => isHungry(hunter) && isHeard(state, hunter))) return 'hide';
  if (oil < LOW_OIL) return 'low';
  if (floor.depth === 1 && steps < 8) return 'move';
  if (isLearning && picks > 0 && hasArrived(player) && canDig(floor, player.tile, player.facing)) return 'dig';
  return floor.depth === 1 && carried > 0 ? 'carry' : null;
}
