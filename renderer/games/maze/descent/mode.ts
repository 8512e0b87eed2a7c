import { descent } from '../../../../games/maze/descent/mode';
import { t } from '../../../../games/text/translate';
import { randomDescent, rankOf } from './launch';
import type { ModeFrontend, NamedBoard } from '../../../play/mode/frontend';

const name = (): string => t('maze.descent.name');

/** The revision before ranks had no end, and its boards say so. */
function shortBoardName(board: NamedBoard): string {
  if (board.settings.rank === undefined) return t('maze.descent.endless');
  return rankOf(board) === 1 ? name() : t('maze.descent.atRank', { name: name(), rank: rankOf(board) });
}

export const descentFrontend: ModeFrontend = {
  mode: descent,
  load: async () => (await import('./module')).descentModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name,
  boardName: (board) =>
    board.key === null ? shortBoardName(board) : t('maze.board.key', { board: shortBoardName(board), key: board.key }),
  shortBoardName,
  matchChoices: () => [
    {
      id: 'descent',
      name: name(),
      goal: t('maze.match.mostTreasure'),
      launch: () => randomDescent(),
    },
  ],
};
