import { LOW_OIL } from '../../../../games/maze/descent/rules/constants';
import { canDig, hasArrived } from '../../../../games/maze/descent/rules/grid';
import { isHeard, isHungry } from '../../../../games/maze/descent/rules/hunters';
import type { DescentState } from '../../../../games/maze/descent/rules/state';
import { t } from '../../../../games/text/translate';
import type { TutorialStep } from '../../../play/tutorial/tutorial';

type StepId = 'flee' | 'hide' | 'low' | 'move' | 'dig' | 'carry';
type Step = TutorialStep<DescentState>;

function step(id: StepId, matters: (state: DescentState) => boolean, details?: Partial<Step>): Step {
  const isDue = (state: DescentState): boolean => state.phase === 'exploring' && matters(state);
  return { id, text: () => t(`maze.descent.tutorial.${id}`), isDue, ...details };
}

/** Teaching stops after the first two floors with a hunter. */
function isLearning({ floor, revision }: DescentState): boolean {
  return floor.depth <= revision.hunterFloors[0]! + 1;
}

function isHunted(state: DescentState): boolean {
  return state.hunters.some(({ mood }) => mood === 'hunting');
}

function hearsHunter(state: DescentState): boolean {
  return state.hunters.some((hunter) => isHungry(hunter) && isHeard(state, hunter));
}

function facesDiggableWall({ picks, player, floor }: DescentState): boolean {
  return picks > 0 && hasArrived(player) && canDig(floor, player.tile, player.facing);
}

/** Most urgent first. None is ever completed: each shows whenever it matters. */
export const TUTORIAL_STEPS: readonly Step[] = [
  step('flee', (state) => isLearning(state) && isHunted(state), { isUrgent: true }),
  step('hide', (state) => isLearning(state) && hearsHunter(state), { actions: ['run'] }),
  step('low', ({ oil }) => oil < LOW_OIL, { isUrgent: true }),
  step('move', ({ floor, steps }) => floor.depth === 1 && steps < 8, { actions: ['up', 'left', 'down', 'right'] }),
  step('dig', (state) => isLearning(state) && facesDiggableWall(state), { actions: ['wait'] }),
  step('carry', ({ floor, carried }) => floor.depth === 1 && carried > 0),
];
