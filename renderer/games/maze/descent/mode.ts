import { descent } from '../../../../games/maze/descent/mode';
import { t } from '../../../../games/text/translate';
import { randomDescent } from './launch';
import type { ModeFrontend } from '../../../play/mode/frontend';

const name = (): string => t('maze.descent.name');

export const descentFrontend: ModeFrontend = {
  mode: descent,
  load: async () => (await import('./module')).descentModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name,
  boardName: ({ key }) => (key === null ? name() : t('maze.board.key', { board: name(), key })),
  shortBoardName: name,
  matchChoices: () => [
    {
      id: 'descent',
      name: name(),
      goal: t('maze.match.mostTreasure'),
      launch: randomDescent,
    },
  ],
};
