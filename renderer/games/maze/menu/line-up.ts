import type { BotSpeed } from '../../../../games/maze/races/opponent';
import { MAX_ROUNDS } from '../../../../games/maze/races/tournament';
import { formatNumber, parseCount } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';

export type Pair = readonly [left: string, right: string];

/** Who takes part in each of the activities that have bots. */
export interface LineUp {
  readonly pair: Pair;
  readonly opponent: string;
  readonly speed: BotSpeed;
  readonly entrants: readonly string[];
  /** As it was typed. */
  readonly rounds: string;
}

/** Picking the bot that is on the other side swaps the two. */
export function pickSide([left, right]: Pair, side: 'left' | 'right', bot: string): Pair {
  if (bot === (side === 'left' ? right : left)) return [right, left];
  return side === 'left' ? [bot, right] : [left, bot];
}

export function toggleEntrant(entrants: readonly string[], bot: string): string[] {
  return entrants.includes(bot) ? entrants.filter((other) => other !== bot) : [...entrants, bot];
}

export function tournamentErrors({ entrants, rounds }: { entrants: readonly unknown[]; rounds: string }): {
  entrants?: string;
  rounds?: string;
} {
  const count = parseCount(rounds) ?? 0;
  return {
    ...(entrants.length < 2 && { entrants: t('maze.lineUp.tooFew') }),
    ...((count < 1 || count > MAX_ROUNDS) && {
      rounds: t('maze.form.badSide', { least: 1, most: formatNumber(MAX_ROUNDS) }),
    }),
  };
}
