import type { TitledSetup } from '../../../../games/core/mode';
import type { Setup } from '../../../../games/core/game';
import { generateKey } from '../../../../games/core/key';
import { KINDS } from '../../../../games/maze/escape/rules/design';
import type { BotName } from '../../../../games/maze/escape/bots/bots';
import type { WalkEnding } from '../../../../games/maze/lab/route';
import type { Opponent } from '../../../../games/maze/races/opponent';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import type { NamedBoard } from '../../../play/mode/frontend';
import { mazeSetup } from '../../../../games/maze/escape/rules/revisions';
import type { Launch } from '../../../play/mode/launch';

/** Writes a line to the log about a newly generated maze. */
export function logGeneratedMaze(maze: TitledSetup): TitledSetup {
  const { level, settings } = maze.setup;
  if (level === null) void ask('maze.generated', { width: Number(settings.width), height: Number(settings.height) });
  return maze;
}

/** The same settings, on a new random key. */
export function anotherMaze(setup: Setup): TitledSetup {
  return { setup: { ...setup, key: generateKey(Math.random), keyChosen: false }, title: '' };
}

/** A maze that the player has studied counts as a chosen key, so it stays off the random keys' board. */
export function studied({ setup, title }: TitledSetup): TitledSetup {
  return { setup: { ...setup, keyChosen: setup.level === null }, title };
}

export function withFog({ setup, title }: TitledSetup, fog: boolean): TitledSetup {
  return { setup: { ...setup, settings: { ...setup.settings, fog } }, title };
}

export function botTitle(name: BotName): string {
  return t(`maze.bots.${name}.name`);
}

/** A word for a walk that did not arrive. */
export function failureOf(ended?: WalkEnding): string {
  return t(`maze.race.status.${ended === undefined || ended === 'arrived' ? 'gave-up' : ended}`);
}

export function formatSteps(count: number): string {
  return t('maze.race.steps', { count, number: formatNumber(count) });
}

/** A maze's title, or its size and kind. It leaves out the key. */
export function mazeName({ setup, title }: TitledSetup): string {
  return boardName({ settings: { ...setup.settings, fog: false }, key: null, title });
}

/** The name of one of Escape's boards. */
export function boardName({ settings, key, title }: Pick<NamedBoard, 'settings' | 'key' | 'title'>): string {
  const { width = 0, height = 0, loops = 0, fog } = settings;
  const kind = KINDS.find((known) => known === settings.algorithm);
  let board = title || t('maze.library.untitled');
  if (kind) board = t(`maze.algorithms.${kind}.name`);
  if (kind && kind !== 'micromouse') {
    board = t('maze.board.sized', { size: t('maze.size', { width: Number(width), height: Number(height) }), board });
  }
  if (loops) board = t('maze.board.loops', { board, loops: Number(loops) });
  if (fog) board = t('maze.board.fog', { board });
  return key === null ? board : t('maze.board.key', { board, key });
}

export function opponentName(opponent: Opponent): string {
  return 'bot' in opponent ? botTitle(opponent.bot) : opponent.name;
}

/** All of a maze this size shows in half of the smallest window. */
const MATCH_SIDE = 27;

export function matchMaze(fog: boolean): Launch {
  const settings = { width: MATCH_SIDE, height: MATCH_SIDE, algorithm: 'wilson', fog } as const;
  return { setup: mazeSetup(settings, generateKey(Math.random), false) };
}
