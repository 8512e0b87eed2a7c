import { type Direction, DIRECTIONS, neighbour } from '../../../core/direction';
import type { Grid, Walker } from './state';

export const FAR = 0xffff;

/** Steps from the nearest of `sources` to each tile; `FAR` for walls, and for whatever lies beyond `most`. */
export function distancesFrom({ width, open }: Grid, sources: readonly number[], most = FAR): Uint16Array {
  const distances = new Uint16Array(open.length).fill(FAR);
  const queue = [...sources];
  const offsets = [-width, 1, width, -1];
  for (const source of sources) distances[source] = 0;
  for (const tile of queue) {
    if (distances[tile]! >= most) break;
    for (const offset of offsets) {
      const next = tile + offset;
      if (!open[next] || distances[next] !== FAR) continue;
      distances[next] = distances[tile]! + 1;
      queue.push(next);
    }
  }
  return distances;
}

/** The step that leads nearer to the source of `distances`, if one does. */
export function wayDown({ width }: Grid, distances: Uint16Array, tile: number): Direction | undefined {
  return DIRECTIONS.find((direction) => distances[neighbour(tile, direction, width)]! < distances[tile]!);
}

/** A shortest way, with both its ends. */
export function routeBetween(grid: Grid, from: number, to: number): number[] {
  const distances = distancesFrom(grid, [to]);
  const route = [from];
  for (let way = wayDown(grid, distances, from); way !== undefined; way = wayDown(grid, distances, route.at(-1)!)) {
    route.push(neighbour(route.at(-1)!, way, grid.width));
  }
  return route;
}

export function waysOut({ width, open }: Grid, tile: number): Direction[] {
  return DIRECTIONS.filter((direction) => open[neighbour(tile, direction, width)] === 1);
}

export function rowOf({ width }: Grid, tile: number): number {
  return Math.floor(tile / width);
}

export function crowFlies(grid: Grid, tile: number, other: number): number {
  const across = (tile % grid.width) - (other % grid.width);
  const down = rowOf(grid, tile) - rowOf(grid, other);
  return Math.sqrt(across * across + down * down);
}

/** Whether a pick would open a way: the wall ahead has a passage right behind it. */
export function canDig(grid: Grid, tile: number, direction: Direction): boolean {
  const wall = neighbour(tile, direction, grid.width);
  const column = wall % grid.width;
  const isInner = column > 0 && column < grid.width - 1;
  return isInner && grid.open[wall] === 0 && grid.open[neighbour(wall, direction, grid.width)] === 1;
}

export function standingAt(tile: number): Walker {
  return { tile, from: tile, facing: 2, stride: 1, pace: 1 };
}

export function hasArrived({ stride, pace }: Walker): boolean {
  return stride >= pace;
}

export function beginStep({ width }: Grid, walker: Walker, facing: Direction, pace: number): void {
  Object.assign(walker, { from: walker.tile, tile: neighbour(walker.tile, facing, width), facing, stride: 0, pace });
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function centreOf(grid: Grid, tile: number): Point {
  return { x: (tile % grid.width) + 0.5, y: rowOf(grid, tile) + 0.5 };
}

/** In tiles, `fraction` of a tick from now. */
export function placeOf(grid: Grid, { from, tile, stride, pace }: Walker, fraction = 0): Point {
  const share = Math.min(1, (stride + fraction) / pace);
  const [start, end] = [centreOf(grid, from), centreOf(grid, tile)];
  return { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
}
