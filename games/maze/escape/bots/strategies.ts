import { type Direction, DIRECTIONS, neighbour, turn } from '../../../core/direction';
import { pick, type Random } from '../../../core/random';
import { SEARCH_ORDER } from '../rules/search';
import { type Bot, type MazeOutline, isOpen } from './bot';

export function depthFirst({ width, height }: MazeOutline): Bot {
  const visited = new Uint8Array(width * height);
  const wayBack: Direction[] = [];
  return (tile, _facing, openings) => {
    visited[tile] = 1;
    for (const way of SEARCH_ORDER) {
      if (!isOpen(openings, way) || visited[neighbour(tile, way, width)]) continue;
      wayBack.push(turn(way, 2));
      return way;
    }
    return wayBack.pop() ?? null;
  };
}

/** `hand` is the quarter turn toward the wall that it follows: -1 for the left, 1 for the right. */
export function wallFollower(hand: -1 | 1): Bot {
  const taken = new Set<number>();
  return (tile, facing, openings) => {
    if (openings === 0) return null;
    let way = turn(facing, hand);
    while (!isOpen(openings, way)) way = turn(way, -hand);
    // To take the same step again is to have gone all the way round the wall.
    if (taken.has(4 * tile + way)) return null;
    taken.add(4 * tile + way);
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
    return ways.length > 1 ? pick(random, ways) : (ways[0] ?? (isOpen(openings, back) ? back : null));
  };
}

/** Marks each passage as it walks it, turns back on meeting its own marks, and never takes one a third time. */
export function tremaux({ width, height }: MazeOutline, random: Random): Bot {
  const chalk = new Uint8Array(4 * width * height);
  return (tile, facing, openings) => {
    const marksOn = (way: Direction): number => chalk[4 * tile + way]!;
    const [unwalked = [], once = []] = [0, 1].map((marks) => WAYS[openings]!.filter((way) => marksOn(way) === marks));
    const back = turn(facing, 2);
    const closedLoop = marksOn(back) === 1 && WAYS[openings]!.some((way) => way !== back && marksOn(way) > 0);
    const way = closedLoop ? back : unwalked.length > 0 ? pick(random, unwalked) : once[0];
    if (way === undefined) return null;
    chalk[4 * tile + way]!++;
    chalk[4 * neighbour(tile, way, width) + turn(way, 2)]!++;
    return way;
  };
}
