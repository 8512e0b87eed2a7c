import { type Direction, DIRECTIONS, neighbour } from '../../../core/direction';
import type { Grid, Walker } from './state';

export const FAR = 0xffff;

/** Shared by all searches, since they are most of the rules' work. It holds the largest floor. */
const queue = new Uint16Array(4096);

/**
 * Steps from the nearest of `sources` to each tile; `FAR` for walls, and for whatever lies beyond `most` steps or
 * beyond the tile `until`.
 */
export function distancesFrom({ width, open }: Grid, sources: readonly number[], most = FAR, until = -1): Uint16Array {
  const distances = new Uint16Array(open.length).fill(FAR);
  let length = 0;
  for (const source of sources) {
    distances[source] = 0;
    queue[length++] = source;
  }
  for (let head = 0; head < length; head++) {
    const tile = queue[head]!;
    const steps = distances[tile]!;
    if (steps >= most || tile === until) break;
    for (let side = 0; side < 4; side++) {
      const next = tile + (side === 0 ? -width : side === 1 ? 1 : side === 2 ? width : -1);
      if (open[next] !== 1 || distances[next] !== FAR) continue;
      distances[next] = steps + 1;
      queue[length++] = next;
    }
  }
  return distances;
}

/** The tiles inside the outer wall that are at most `reach` columns and rows from a tile. */
export function tilesAround(grid: Grid, tile: number, reach: number): number[] {
  const { width, height } = grid;
  const [column, row] = [tile % width, rowOf(grid, tile)];
  const tiles: number[] = [];
  for (let y = Math.max(1, row - reach); y <= Math.min(height - 2, row + reach); y++) {
    for (let x = Math.max(1, column - reach); x <= Math.min(width - 2, column + reach); x++) tiles.push(y * width + x);
  }
  return tiles;
}

/** The open tiles straight ahead, nearest first. */
export function lineAhead({ width, open }: Grid, tile: number, direction: Direction, most = FAR): number[] {
  const line: number[] = [];
  const offset = neighbour(0, direction, width);
  for (let next = tile + offset; open[next] && line.length < most; next += offset) line.push(next);
  return line;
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

export function isNook(grid: Grid, tile: number): boolean {
  return waysOut(grid, tile).length === 1;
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
  walker.from = walker.tile;
  walker.tile = neighbour(walker.tile, facing, width);
  walker.facing = facing;
  walker.stride = 0;
  walker.pace = pace;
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
