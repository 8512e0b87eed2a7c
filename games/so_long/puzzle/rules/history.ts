import type { Level } from './level';
import { type Move, playTurn, type Situation, takeBack, tilesCovered, type Turn } from './turn';

// Undo must put the enemies back, but their places after every move would take the run's length times their number.
// So only some are kept, ever more thinly towards the past, and undo plays the moves since the last kept one again.

/** Of the latest moves, this many are all kept. The next as many are every second move, then every fourth, and so on. */
const KEPT_IN_FULL = 4;
/** A move with no enemies costs about as much as this many of their steps. */
const TURN_WORK = 30;

/** A situation with the moves that led to it. */
export interface History extends Situation {
  /** The turns that count, oldest first. */
  readonly trail: Turn[];
  /** Where the enemies stood after so many moves, oldest first. */
  pastEnemies: { readonly moves: number; readonly enemies: Int32Array }[];
  /** For `Rules.work`: the enemies' steps that were worked out, undone ones too. */
  work: number;
}

/** The start is always kept. */
function isKept(moves: number, now: number): boolean {
  const largestPowerOfTwo = moves & -moves;
  return moves === 0 || now - moves <= KEPT_IN_FULL * largestPowerOfTwo;
}

/** Null, with nothing changed, for a bump. */
export function addTurn(level: Level, history: History, move: Move): Turn | null {
  const { trail, pastEnemies } = history;
  const played = playTurn(level, history, move);
  if (!played) return null;
  const { from, entered, keysBefore, changes, enemiesBefore: enemies } = played;
  const turn = { move, from, entered, keysBefore, changes };
  pastEnemies.push({ moves: trail.length, enemies });
  trail.push(turn);
  history.pastEnemies = pastEnemies.filter(({ moves }) => isKept(moves, trail.length));
  history.work += (enemies.length + 1) * tilesCovered(level, turn) + TURN_WORK;
  return turn;
}

/** There must be a turn to take back. */
export function undoTurn(level: Level, history: History): void {
  const { moves, enemies } = history.pastEnemies.pop()!;
  const undone = history.trail.splice(moves);
  for (const turn of undone.toReversed()) takeBack(history, { ...turn, enemiesBefore: enemies });
  for (const { move } of undone.slice(0, -1)) addTurn(level, history, move);
}
