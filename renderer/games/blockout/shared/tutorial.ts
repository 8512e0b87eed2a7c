import { t } from '../../../../games/text/translate';
import type { TutorialStep } from '../../../play/tutorial/tutorial';

export const STEER_STEP: TutorialStep = {
  id: 'steer',
  text: () => t('blockout.tutorial.steer'),
  actions: ['left', 'right'],
  isRemembered: true,
};
