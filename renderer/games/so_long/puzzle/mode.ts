import { puzzle } from '../../../../games/so_long/puzzle/mode';
import { t } from '../../../../games/text/translate';
import type { ModeFrontend } from '../../../play/mode/frontend';
import { mapTitle } from '../shared/map-title';
import { RANDOM_KINDS } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { newRandomMap } from '../shared/launch';

export const puzzleFrontend: ModeFrontend = {
  mode: puzzle,
  load: async () => (await import('./module')).puzzleModule,
  levelPainter: async () => (await import('./level-painter')).paintLevel,
  name: () => t('so_long.name'),
  boardName: ({ title }) => mapTitle(title) || t('so_long.name'),
  shortBoardName: ({ title }) => mapTitle(title),
  matchChoices: () =>
    RANDOM_KINDS.map((kind) => ({
      id: kind,
      name: t(`so_long.match.${kind}`),
      goal: t('so_long.match.goal'),
      launch: () => newRandomMap(kind, 'medium'),
    })),
};
