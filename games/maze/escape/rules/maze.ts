import { type Direction, neighbour } from '../../../core/direction';
import { nextInt, seedRandom } from '../../../core/random';
import { GENERATORS } from '../../shared/generators';
import { Lattice } from '../../shared/lattice';
import type { MazeShape } from '../../shared/settings';

/** Tiles are numbered row by row, from the top left corner. */
export interface Maze {
  readonly width: number;
  readonly height: number;
  /** 1 for a passage, 0 for a wall. */
  readonly open: Uint8Array;
  readonly start: number;
  readonly exit: number;
  /** Where a maze has several ways out: all of them, `exit` included. */
  readonly goals?: readonly number[];
  /** Every open tile, in the order in which it was carved. */
  readonly carving: readonly number[];
}

export function generateMaze({ width, height, algorithm }: MazeShape, key: string): Maze {
  const lattice = new Lattice(width, height);
  const open = new Uint8Array(width * height);
  const carving: number[] = [];
  const carve = (tile: number): void => {
    if (!open[tile]) carving.push(tile);
    open[tile] = 1;
  };

  for (const [from, to] of GENERATORS[algorithm](lattice, seedRandom(key, 'maze'))) {
    carve(from);
    carve((from + to) / 2);
    carve(to);
  }

  // The exit lies under the right half of the lowest cells, so that the way to it crosses the maze.
  const columns = Math.floor((width - 1) / 2);
  const lastCell = lattice.cells.at(-1 - nextInt(seedRandom(key, 'exit'), Math.ceil(columns / 2)))!;
  const exit = (height - 1) * width + (lastCell % width);
  for (let tile = lastCell; tile <= exit; tile += width) carve(tile);

  return { width, height, open, start: width + 1, exit, carving };
}

/** Whether a step from an open tile is possible. Below the exit there is nothing. */
export function canGo(maze: Maze, tile: number, direction: Direction): boolean {
  return maze.open[neighbour(tile, direction, maze.width)] === 1;
}
