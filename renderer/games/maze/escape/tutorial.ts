import { t } from '../../../../games/text/translate';
import type { TutorialStep } from '../../../play/tutorial/tutorial';

export const TUTORIAL_STEPS: readonly TutorialStep[] = [
  { id: 'walk', text: () => t('maze.tutorial.walk'), actions: ['up', 'left', 'down', 'right'], isRemembered: true },
  { id: 'run', text: () => t('maze.tutorial.run'), actions: ['run'], isRemembered: true },
];
