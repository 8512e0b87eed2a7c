import type { ImportResult } from '../../../electron/games/so_long/shared/channels';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import { generateKey } from '../../../games/core/key';
import type { RandomKind } from '../../../games/so_long/puzzle/random/random-maps';
import type { Difficulty } from '../../../games/so_long/puzzle/random/random-map';
import { t } from '../../../games/text/translate';
import type { GameMatches, MatchMode } from '../../play/mode/frontend';
import type { Launch } from '../../play/mode/game-module';
import { mapLaunch, randomLaunch } from './shared/launch';

function newMap(kind: RandomKind, difficulty: Difficulty): Launch {
  return randomLaunch({ kind, difficulty, key: generateKey(Math.random) }, false);
}

function modeOf(kind: RandomKind, difficulty: Difficulty): MatchMode {
  const name = t(`so_long.match.${kind}`);
  return { id: kind, name, goal: t('so_long.match.goal'), launch: () => newMap(kind, difficulty) };
}

export const matches: GameMatches = {
  modes: () => [modeOf('ordinary', 'medium'), modeOf('bonus', 'medium')],
  cupRound: () => ({ launch: newMap('ordinary', 'easy'), limitTicks: 60 * TICKS_PER_SECOND }),
  levelIn: ({ lone }: ImportResult) => Promise.resolve(lone && !lone.unwinnable ? mapLaunch(lone) : null),
};
