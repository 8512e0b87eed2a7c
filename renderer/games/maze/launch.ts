import type { Board, Setup } from '../../../games/core/game';
import { readSettings } from '../../../games/maze/rules/settings';
import { t } from '../../../texts/translate';
import { ask } from '../../state/ipc';
import type { Launch } from '../game-module';

/** The launch of a maze that has just been generated, which the log records. */
export function announceMaze(setup: Setup): Launch {
  const { width, height } = readSettings(setup.settings);
  void ask('report.mazeGenerated', { width, height });
  return { setup };
}

export function boardName({ settings, key }: Board): string {
  const { width, height, algorithm, fog } = readSettings(settings);
  const board = t(fog ? 'maze.board.fog' : 'maze.board.clear', {
    size: t('maze.size', { width, height }),
    algorithm: t(`maze.algorithms.${algorithm}.name`),
  });
  return key === null ? board : t('maze.board.key', { board, key });
}
