import { TICKS_PER_SECOND } from '../../../games/core/game';
import { t } from '../../../games/text/translate';
import type { GameMatches } from '../frontend';
import { MODES, randomLaunch } from './launch';
import { MODE_PICTURES } from './mode-pictures';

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
