import { type Direction, DIRECTIONS, neighbour, turn } from '../../core/direction';
import { pick, type Random } from '../../core/random';
import { SEARCH_ORDER } from '../rules/v1/search';
import { type Bot, type Briefing, isOpen } from './bot';

export function depthFirst({ width, height }: Briefing): Bot {
  const visited = new Uint8Array(width * height);
  const wayBack: Direction[] = [];
  return (tile, _facing, openings) => {
    visited[tile] = 1;
    for (const way of SEARCH_ORDER) {
      if (!isOpen(openings, way) || visited[neighbour(tile, way, width)]) continue;
      wayBack.push(turn(way, 2));
      return way;
    }
    return wayBack.pop()!;
  };
}

/** `hand` is the quarter turn toward the wall that it follows: -1 for the left, 1 for the right. */
export function wallFollower(hand: -1 | 1): Bot {
  return (_tile, facing, openings) => {
    let way = turn(facing, hand);
    while (!isOpen(openings, way)) way = turn(way, -hand);
    return way;
  };
}

/** For each set of openings, its directions. */
const WAYS = Array.from({ length: 16 }, (_, openings) => DIRECTIONS.filter((way) => isOpen(openings, way)));

/** Turns back only at a dead end. */
export function randomMouse(random: Random): Bot {
  return (_tile, facing, openings) => {
    const back = turn(facing, 2);
    const ways = WAYS[openings & ~(1 << back)]!;
    return ways.length > 1 ? pick(random, ways) : (ways[0] ?? back);
  };
}
