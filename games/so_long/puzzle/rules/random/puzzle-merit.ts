import { DOWN, LEFT, RIGHT, UP } from '../../../../core/direction';
import { THING } from '../../../shared/pieces';
import { stopsGreedyWalker } from '../greedy-walker';
import type { Level } from '../level';
import { everywhere, shortestWay, type Way } from '../shortest-way';
import { type Move, playTurn, type Situation, startSituation, tilesCovered } from '../turn';

/** A draft whose search meets more is dropped: it would be a long fiddle, and slow to judge. */
const MOST_SITUATIONS = 900;

/** The walker must be stuck whichever way they prefer, so two opposite orders are tried. */
const ORDERS = [
  [UP, DOWN, LEFT, RIGHT],
  [RIGHT, LEFT, DOWN, UP],
] as const;

/** What each part of a route is worth. Walking counts for little, or the best puzzle would be a long corridor. */
const MERIT = { move: 1, slide: 3, portal: 6, gate: 8, shove: 12 };

export function bestWin(level: Level): Way {
  const isGoal = ({ fate }: Situation): boolean => fate === 'won';
  const search = { inside: everywhere(level), directions: ORDERS[0], isGoal, mostSituations: MOST_SITUATIONS };
  return shortestWay(level, startSituation(level), search);
}

export function needsForethought(level: Level): boolean {
  return ORDERS.every((order) => stopsGreedyWalker(level, MOST_SITUATIONS, order));
}

/** How much there is to work out in a route. Pushes of one box in one line are one shove. */
export function meritOf(level: Level, moves: readonly Move[]): number {
  const situation = startSituation(level);
  let merit = moves.length * MERIT.move;
  let shoving: Move | null = null;
  for (const move of moves) {
    const played = playTurn(level, situation, move)!;
    const met = played.changes[1];
    if (met === THING.box && shoving !== move) merit += MERIT.shove;
    if (met === THING.gate) merit += MERIT.gate;
    if (played.entered !== situation.tile) merit += MERIT.portal;
    if (tilesCovered(level, played) > 1) merit += MERIT.slide;
    shoving = met === THING.box ? move : null;
  }
  return merit;
}
