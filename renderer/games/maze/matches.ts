import type { ContestImport } from '../../../electron/games/maze/library/channels';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import { generateKey } from '../../../games/core/key';
import { mazeSetup } from '../../../games/maze/rules/v1/rules';
import { t } from '../../../games/text/translate';
import type { GameMatches } from '../frontend';
import type { Launch } from '../game-module';
import { randomDescent } from './descent/launch';
import { announceMaze } from './launch';
import { canBePlayed, contestOf } from './library/contest';

/** Up to 27 tiles a side, all of a maze shows in half of the smallest window. */
function newMaze(side: number, fog: boolean): Launch {
  const settings = { width: side, height: side, algorithm: 'wilson', fog } as const;
  return announceMaze({ setup: mazeSetup(settings, generateKey(Math.random), false), title: '' });
}

export const matches: GameMatches = {
  modes: () => [
    { id: 'escape', name: t('maze.match.escape'), goal: t('maze.match.firstOut'), launch: () => newMaze(27, false) },
    { id: 'fog', name: t('maze.match.fog'), goal: t('maze.match.firstOut'), launch: () => newMaze(21, true) },
    { id: 'descent', name: t('maze.descent.name'), goal: t('maze.match.mostTreasure'), launch: randomDescent },
  ],
  cupRound: () => ({ launch: newMaze(25, false), limitTicks: 60 * TICKS_PER_SECOND }),
  levelIn: ({ lone }: ContestImport) => Promise.resolve(lone && canBePlayed(lone) ? contestOf(lone) : null),
};
