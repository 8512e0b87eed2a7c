import { TICKS_PER_SECOND } from '../../../games/core/game';
import { generateKey } from '../../../games/core/key';
import { liftoff } from '../../../games/liftoff/game';
import { t } from '../../../games/text/translate';
import type { GameMatches } from '../../play/mode/frontend';
import type { Launch } from '../../play/mode/game-module';

function launchOf(rulesVersion: number): Launch {
  return { setup: { ...liftoff.daily(generateKey(Math.random)), rulesVersion, keyChosen: false } };
}

export const matches: GameMatches = {
  modes: () => [
    { id: 'points', name: t('liftoff.match.points'), goal: t('liftoff.tagline'), launch: () => launchOf(2) },
    { id: 'time', name: t('liftoff.match.time'), goal: t('liftoff.tagline'), launch: () => launchOf(1) },
  ],
  cupRound: () => ({ launch: launchOf(2), limitTicks: 20 * TICKS_PER_SECOND }),
};
