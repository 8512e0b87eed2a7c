import { t } from '../../../../games/text/translate';
import type { TutorialStep } from '../../../play/tutorial/tutorial';
import { STEER_STEP } from '../shared/tutorial';

export const TUTORIAL_STEPS: readonly TutorialStep[] = [
  STEER_STEP,
  { id: 'launch', text: () => t('blockout.tutorial.launch'), actions: ['up'], isRemembered: true },
];
