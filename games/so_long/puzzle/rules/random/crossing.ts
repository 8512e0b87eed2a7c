import { DIRECTIONS } from '../../../../core/direction';
import type { Level } from '../level';
import { shortestWay } from '../shortest-way';
import { type Move, playTurn, type Situation, startSituation } from '../turn';

const MOST_SITUATIONS = 1000;

/** One room's part of a route. */
export interface Crossing {
  /** The moves from the start of the map to the room's way in. */
  readonly before: readonly Move[];
  /** 1 for each tile that the hero may stop on. */
  readonly inside: Uint8Array;
  /** The way out, which counts once the hero has every gem. */
  readonly goal: number;
}

/** The fewest moves across a room, or null if the search finds none. */
export function shortestCrossing(level: Level, { before, inside, goal }: Crossing): Move[] | null {
  const start = startSituation(level);
  if (!before.every((move) => playTurn(level, start, move)) || !inside[start.tile]) return null;
  const isGoal = ({ tile, gemsLeft }: Situation): boolean => tile === goal && gemsLeft === 0;
  return shortestWay(level, start, { inside, directions: DIRECTIONS, isGoal, mostSituations: MOST_SITUATIONS }).moves;
}
