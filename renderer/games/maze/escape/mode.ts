import { escape } from '../../../../games/maze/escape/mode';
import { boardName, matchMaze } from '../shared/launch';
import { t } from '../../../../games/text/translate';
import type { ModeFrontend } from '../../../play/mode/frontend';

export const escapeFrontend: ModeFrontend = {
  mode: escape,
  load: async () => (await import('./module')).escapeModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name: () => t('maze.escape.name'),
  boardName,
  shortBoardName: ({ title, settings }) => title || `${settings.width}×${settings.height}`,
  matchChoices: () => [
    {
      id: 'escape',
      name: t('maze.match.escape'),
      goal: t('maze.match.firstOut'),
      launch: () => matchMaze(false),
    },
    {
      id: 'fog',
      name: t('maze.match.fog'),
      goal: t('maze.match.firstOut'),
      launch: () => matchMaze(true),
    },
  ],
};
