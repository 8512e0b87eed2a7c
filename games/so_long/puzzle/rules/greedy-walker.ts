import { DOWN, LEFT, RIGHT, UP } from '../../../core/direction';
import type { Level } from './level';
import { everywhere, shortestWay, type Way } from './shortest-way';
import { type Move, playTurn, type Situation, startSituation } from './turn';

const USUAL_ORDER = [UP, DOWN, LEFT, RIGHT] as const;

/**
 * The win of a player who always takes a shortest safe way to the next gem, and then out. They are stuck where there
 * are no moves and the search did not give up. `directions` decides between ways of equal length.
 */
export function greedyWalk(level: Level, mostSituations: number, directions: readonly Move[] = USUAL_ORDER): Way {
  const inside = everywhere(level);
  const situation = startSituation(level);
  const moves: Move[] = [];
  while (situation.fate !== 'won') {
    const { gemsLeft } = situation;
    const isGoal = (next: Situation): boolean => next.fate === 'won' || next.gemsLeft < gemsLeft;
    const way = shortestWay(level, situation, { inside, directions, isGoal, mostSituations });
    if (!way.moves) return way;
    for (const move of way.moves) playTurn(level, situation, move);
    moves.push(...way.moves);
  }
  return { moves, gaveUp: false };
}

/** Whether the greedy walker is proven to get stuck. */
export function stopsGreedyWalker(level: Level, mostSituations: number, directions?: readonly Move[]): boolean {
  const { moves, gaveUp } = greedyWalk(level, mostSituations, directions);
  return moves === null && !gaveUp;
}
