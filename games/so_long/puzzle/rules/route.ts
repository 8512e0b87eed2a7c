import { DIRECTIONS, directionInput } from '../../../core/direction';
import type { InputSource } from '../../../core/input';
import type { Level } from './level';
import { isReady, type State, WAIT } from './rules';
import { type Move, playTurn, type Situation, startSituation, STAY, type Turn } from './turn';

// A route has a letter for each move.

export const MOVES: readonly Move[] = [...DIRECTIONS, STAY];
/** In the order of the moves' numbers. */
export const MOVE_LETTERS = 'URDLW';

/** One move of a route, for drawing. The hero goes in a straight line from `from` to `entered`, or waits if they are equal. */
export interface Leg {
  readonly from: number;
  readonly entered: number;
  /** Where they end: `entered`, or the twin of a portal there. */
  readonly to: number;
}

export function moveOf(letter: string): Move {
  return MOVE_LETTERS.indexOf(letter) as Move;
}

/** Plays a route from the start. Null if it has a move that cannot be made, or one after the end. */
export function playRoute(level: Level, route: string): { situation: Situation; turns: Turn[] } | null {
  const situation = startSituation(level);
  const turns: Turn[] = [];
  for (const letter of route) {
    const isMove = MOVE_LETTERS.includes(letter) && (level.canWait || moveOf(letter) !== STAY);
    const played = isMove && playTurn(level, situation, moveOf(letter));
    if (!played) return null;
    const { move, from, entered, keysBefore, changes } = played;
    turns.push({ move, from, entered, keysBefore, changes });
  }
  return { situation, turns };
}

/** The moves that count. */
export function trailRoute({ trail }: Pick<State, 'trail'>): string {
  return trail.map(({ move }) => MOVE_LETTERS[move]).join('');
}

/** Walks a route from the start, as fast as the rules allow. */
export function routeWalker(route: string): InputSource<Level, State> {
  return {
    next(_level, state) {
      const letter = route[state.trail.length];
      if (!letter || !isReady(state)) return 0;
      const move = moveOf(letter);
      return move === STAY ? WAIT : directionInput(move);
    },
  };
}
