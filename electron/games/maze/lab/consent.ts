import { foldName } from '../../../../games/core/player-name';
import { t } from '../../../../games/text/translate';
import type { OutsideBot, Refusal } from './channels';
import { CannotStart, wordsOf } from './programs/launch';
import { IS_WINDOWS } from './programs/process-tree';

const LONGEST_NAME = 32;
/** The longest command that a system dialog shows in full on a small display. */
const LONGEST_COMMAND = 500;
/** These could hide a part of a text, or show it in another order than it has. */
const UNSEEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

function nameFault({ id, name }: OutsideBot, bots: readonly OutsideBot[]): string | undefined {
  if (name === '' || [...name].length > LONGEST_NAME || name.search(UNSEEN) >= 0) {
    return t('maze.lab.errors.badName', { most: LONGEST_NAME });
  }
  const isTaken = bots.some((other) => other.id !== id && foldName(other.name) === foldName(name));
  return isTaken ? t('maze.lab.errors.nameTaken') : undefined;
}

function commandFault(command: string): string | undefined {
  if (command.length > LONGEST_COMMAND) return t('maze.lab.errors.longCommand', { most: LONGEST_COMMAND });
  if (command.search(UNSEEN) >= 0) return t('maze.lab.errors.unseen');
  try {
    wordsOf(command);
    return undefined;
  } catch (error) {
    if (error instanceof CannotStart) return error.message;
    throw error;
  }
}

/** Why a bot cannot join the list, if it cannot. */
export function faultOf(bot: OutsideBot, bots: readonly OutsideBot[]): Refusal | undefined {
  const faults = [
    ['name', nameFault(bot, bots)],
    ['build', bot.build === '' ? undefined : commandFault(bot.build)],
    ['command', commandFault(bot.command)],
    ['folder', bot.folder === '' ? t('maze.lab.errors.pickFolder') : undefined],
  ] as const;
  const [field, reason] = faults.find(([, fault]) => fault !== undefined) ?? [];
  return field && reason ? { field, reason } : undefined;
}

/** Windows shortens a word that is wider than its dialog, so there a long one is broken over lines. */
export function forDialog(text: string, isWindows = IS_WINDOWS): string {
  const seen = text.replace(UNSEEN, '\uFFFD');
  return isWindows ? seen.replace(/\S{48}(?=\S)/gu, '$&\n') : seen;
}
