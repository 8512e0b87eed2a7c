import type { ContestImport } from '../../../electron/games/maze/library/channels';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import { generateKey } from '../../../games/core/key';
import { mazeSetup } from '../../../games/maze/escape/rules/rules';
import { t } from '../../../games/text/translate';
import type { GameMatches } from '../../play/mode/frontend';
import type { Launch } from '../../play/mode/game-module';
import { randomDescent } from './descent/launch';
import { canBePlayed, contestOf } from './library/contest';
import { MODE_PICTURES } from './shared/mode-pictures';

/** All of a maze this size shows in half of the smallest window. */
const SIDE = 27;

function newMaze(fog: boolean): Launch {
  const settings = { width: SIDE, height: SIDE, algorithm: 'wilson', fog } as const;
  return { setup: mazeSetup(settings, generateKey(Math.random), false) };
}

export const matches: GameMatches = {
  modes: () => [
    {
      id: 'escape',
      name: t('maze.match.escape'),
      goal: t('maze.match.firstOut'),
      picture: MODE_PICTURES.duel,
      launch: () => newMaze(false),
    },
    {
      id: 'fog',
      name: t('maze.match.fog'),
      goal: t('maze.match.firstOut'),
      picture: MODE_PICTURES.fog,
      launch: () => newMaze(true),
    },
    {
      id: 'descent',
      name: t('maze.descent.name'),
      goal: t('maze.match.mostTreasure'),
      picture: MODE_PICTURES.descent,
      launch: randomDescent,
    },
  ],
  cupRound: () => ({ launch: newMaze(false), limitTicks: 60 * TICKS_PER_SECOND }),
  levelIn: ({ lone }: ContestImport) => Promise.resolve(lone && canBePlayed(lone) ? contestOf(lone) : null),
};
