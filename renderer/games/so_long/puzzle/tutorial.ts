import { t } from '../../../../games/text/translate';
import type { TutorialStep } from '../../../play/tutorial/tutorial';

function step(id: 'move' | 'gem' | 'undo' | 'hint' | 'wait', details?: Partial<TutorialStep>): TutorialStep {
  return { id, text: () => t(`so_long.tutorial.${id}`), ...details };
}

const STEPS_BY_MAP: Readonly<Record<string, readonly TutorialStep[]>> = {
  clearing: [step('move', { actions: ['up', 'left', 'down', 'right'], padButton: '✚' }), step('gem')],
  fork: [step('undo', { actions: ['undo'], padButton: 'X', isDue: (_state, done) => done.includes('move') })],
  // A hint costs the medal, so collecting a gem also dismisses this prompt.
  'fairy-ring': [step('hint', { actions: ['hint'], padButton: 'Y', isDue: (_state, done) => !done.includes('gem') })],
  'hold-still': [step('wait', { actions: ['wait'], padButton: 'RB' })],
};

/** What a campaign map teaches. Most teach nothing. */
export function tutorialStepsOn(mapId = ''): readonly TutorialStep[] {
  return STEPS_BY_MAP[mapId] ?? [];
}
