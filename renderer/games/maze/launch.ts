import type { Board, Setup } from '../../../games/core/game';
import { generateKey } from '../../../games/core/key';
import { mazeSetup } from '../../../games/maze/rules/v1/rules';
import { readSettings } from '../../../games/maze/rules/v1/settings';
import type { BotName } from '../../../games/maze/tools/bots';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { ask } from '../../data/ipc';
import type { Launch } from '../game-module';

/** The launch of a maze that has just been generated, which the log records. */
export function announceMaze(setup: Setup): Launch {
  const { width, height } = readSettings(setup.settings);
  void ask('maze.generated', { width, height });
  return { setup };
}

/** The same settings, on a new random key. */
export function anotherMaze({ settings }: Setup): Setup {
  return mazeSetup(readSettings(settings), generateKey(Math.random), false);
}

export function botTitle(name: BotName): string {
  return t(`maze.bots.${name}.name`);
}

export function formatSteps(count: number): string {
  return t('maze.race.steps', { count, number: formatNumber(count) });
}

/** A maze by its size and algorithm, for where its key shows apart. */
export function mazeName({ settings }: Setup): string {
  return boardName({ settings: { ...settings, fog: false }, key: null });
}

export function boardName({ settings, key }: Board): string {
  const { width, height, algorithm, fog } = readSettings(settings);
  const board = t('maze.board.sized', {
    size: t('maze.size', { width, height }),
    board: t(`maze.algorithms.${algorithm}.name`),
  });
  const named = fog ? t('maze.board.fog', { board }) : board;
  return key === null ? named : t('maze.board.key', { board: named, key });
}
