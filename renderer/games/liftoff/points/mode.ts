import { points } from '../../../../games/liftoff/points/mode';
import { boardName, randomLaunch } from '../shared/launch';
import { t } from '../../../../games/text/translate';
import { pointsRules } from '../../../../games/liftoff/points/rules/rules';
import type { ModeFrontend } from '../../../play/mode/frontend';

export const pointsFrontend: ModeFrontend = {
  mode: points,
  load: async () => (await import('../shared/module')).moduleFor(pointsRules),
  name: () => t('liftoff.match.points'),
  boardName,
  matchChoices: () => [
    { id: 'points', name: t('liftoff.match.points'), goal: t('liftoff.tagline'), launch: () => randomLaunch(points) },
  ],
};
