import type { State } from '../rules/rules';
import { THING } from '../../shared/pieces';
import type { Turn } from '../rules/turn';

function gemsIn(move: Turn): number {
  return move.changes.filter((thing, index) => index % 2 === 1 && thing === THING.gem).length;
}

/** The moves that it took to have so many gems. */
function movesTo(gems: number, { trail }: State): number {
  let moves = 0;
  for (let taken = 0; taken < gems; moves++) taken += gemsIn(trail[moves]!);
  return moves;
}

/**
 * The fewest moves win, not the quickest, so two runs are compared like split times: at the last gem that both have.
 * The exit is the last split, and moves made since a split count once they pass the other's next one.
 */
export function movesAhead(gems: number, state: State, other: State): number {
  const splitsOf = ({ gemsLeft, won }: State): number => gems - gemsLeft + Number(won);
  const movesAt = (split: number, run: State): number => (split > gems ? run.trail.length : movesTo(split, run));
  const [own, others] = [splitsOf(state), splitsOf(other)];
  const shared = Math.min(own, others);
  const ahead = movesAt(shared, other) - movesAt(shared, state);
  if (own > others) return Math.max(ahead, other.trail.length - movesAt(shared + 1, state));
  return own < others ? Math.min(ahead, movesAt(shared + 1, other) - state.trail.length) : ahead;
}
