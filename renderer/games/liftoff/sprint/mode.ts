import { sprint } from '../../../../games/liftoff/sprint/mode';
import { boardName, randomLaunch } from '../shared/launch';
import { sprintRules } from '../../../../games/liftoff/sprint/rules/rules';
import { t } from '../../../../games/text/translate';
import type { ModeFrontend } from '../../../play/mode/frontend';

export const sprintFrontend: ModeFrontend = {
  mode: sprint,
  load: async () => (await import('../shared/module')).moduleFor(sprintRules),
  name: () => t('liftoff.match.time'),
  boardName,
  matchChoices: () => [
    { id: 'time', name: t('liftoff.match.time'), goal: t('liftoff.tagline'), launch: () => randomLaunch(sprint) },
  ],
};
