import { DIRECTIONS } from '../../../core/direction';
import type { BonusLevel } from '../../puzzle/rules/level';
import { type Move, playTurn, type Situation, startSituation, STAY, type Turn } from '../../puzzle/rules/turn';

export const MOVES: readonly Move[] = [...DIRECTIONS, STAY];
/** In the order of the moves' numbers. */
export const MOVE_LETTERS = 'URDLW';

export function moveOf(letter: string): Move {
  return MOVE_LETTERS.indexOf(letter) as Move;
}

/** Plays a route from the start. Null if it has a bump in it, or a move after the end. */
export function playRoute(level: BonusLevel, route: string): { situation: Situation; turns: Turn[] } | null {
  const situation = startSituation(level);
  const turns: Turn[] = [];
  for (const letter of route) {
    const played = MOVE_LETTERS.includes(letter) ? playTurn(level, situation, moveOf(letter)) : null;
    if (!played) return null;
    turns.push(played);
  }
  return { situation, turns };
}

export function spellTurns(turns: readonly Turn[]): string {
  return turns.map(({ move }) => MOVE_LETTERS[move]).join('');
}
