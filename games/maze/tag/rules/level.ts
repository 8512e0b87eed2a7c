import type { RoundLevel } from '../../../core/arena/round';
import { DIRECTIONS, neighbour } from '../../../core/direction';
import { pick, seedRandom, shuffle } from '../../../core/random';
import { GENERATORS } from '../../shared/generators';
import { Lattice } from '../../shared/lattice';
import type { TagRevision } from './revisions';

export const WIDTH = 23;
export const HEIGHT = 13;
const CENTRE = 6 * WIDTH + 11;
const EXTRA_LOOPS = 2;
/** Two players start in opposite corners. */
const CORNERS = [WIDTH + 1, (HEIGHT - 1) * WIDTH - 2, 2 * WIDTH - 2, (HEIGHT - 2) * WIDTH + 1];

export interface TagLevel extends RoundLevel {
  readonly revision: TagRevision;
  /** 1 for a passage, 0 for a wall. */
  readonly open: Uint8Array;
  readonly starts: readonly number[];
  /** Where the lantern stands until someone takes it. */
  readonly centre: number;
}

/** A maze with no dead end and a square in its middle. It looks the same upside down, so opposite corners are equal. */
export function buildLevel(round: RoundLevel, revision: TagRevision): TagLevel {
  const random = seedRandom(round.key, 'tag');
  const lattice = new Lattice(WIDTH, HEIGHT);
  const open = new Uint8Array(WIDTH * HEIGHT);
  const carve = (tile: number): void => void (open[tile] = open[open.length - 1 - tile] = 1);
  const shutWalls = (cell: number): number[] =>
    lattice.neighbours(cell).flatMap((next) => (open[(cell + next) / 2] ? [] : (cell + next) / 2));

  // The top half is a tree, and its copy is the bottom half.
  const half = new Lattice(WIDTH, (HEIGHT + 1) / 2);
  for (const [from, to] of GENERATORS[pick(random, ['kruskal', 'backtracker', 'wilson'] as const)](half, random))
    for (const tile of [from, to, (from + to) / 2]) carve(tile);
  for (const row of [-WIDTH, 0]) for (const column of [-1, 0, 1]) carve(CENTRE + row + column);
  for (const column of [1, pick(random, [5, 7])]) carve(6 * WIDTH + column);
  for (const cell of shuffle(random, [...half.cells])) {
    if (DIRECTIONS.filter((way) => open[neighbour(cell, way, WIDTH)]).length < 2) carve(pick(random, shutWalls(cell)));
  }
  for (const wall of shuffle(random, half.cells.flatMap(shutWalls)).slice(0, EXTRA_LOOPS)) carve(wall);
  return { ...round, revision, open, starts: shuffle(random, CORNERS.slice(0, round.seats)), centre: CENTRE };
}
