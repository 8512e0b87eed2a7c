import { TICKS_PER_SECOND } from '../../../games/core/game';
import { t } from '../../../games/text/translate';
import type { GameMatches } from '../../play/mode/frontend';
import { MODES, randomLaunch } from './shared/launch';
import { MODE_PICTURES } from './shared/mode-pictures';

export const matches: GameMatches = {
  modes: () =>
    MODES.map((mode) => ({
      id: mode,
      name: t(`blockout.modes.${mode}.name`),
      goal: t('blockout.match.goal'),
      picture: MODE_PICTURES[mode],
      launch: () => randomLaunch(mode),
    })),
  cupRound: () => ({ launch: randomLaunch('classic'), limitTicks: 60 * TICKS_PER_SECOND }),
};
