import { DIRECTIONS } from '../../../core/direction';
import { pick, seedRandom, shuffle } from '../../../core/random';
import { Lattice } from '../../shared/lattice';
import { canGo, type Maze } from './maze';

export function isDeadEnd(maze: Maze, cell: number): boolean {
  return DIRECTIONS.filter((way) => canGo(maze, cell, way)).length === 1;
}

/**
 * Opens `percent` of a maze's dead ends. A higher share opens the same walls first.
 * A maze one cell wide has no wall to open.
 */
export function openLoops(perfect: Maze, percent: number, key: string): Maze {
  const maze = { ...perfect, open: perfect.open.slice(), carving: [...perfect.carving] };
  const lattice = new Lattice(maze.width, maze.height);
  const random = seedRandom(key, 'loops');
  const deadEnds = shuffle(
    random,
    lattice.cells.filter((cell) => isDeadEnd(maze, cell)),
  );
  let toOpen = Math.round((deadEnds.length * percent) / 100);
  for (const cell of deadEnds) {
    if (toOpen <= 0) break;
    const walled = lattice.neighbours(cell).filter((next) => !maze.open[(cell + next) / 2]);
    if (walled.length === 0 || !isDeadEnd(maze, cell)) continue;
    // A wall between two dead ends opens both, which could overshoot the share.
    const corridors = walled.filter((next) => !isDeadEnd(maze, next));
    const wall = (cell + pick(random, corridors.length > 0 ? corridors : walled)) / 2;
    maze.open[wall] = 1;
    maze.carving.push(wall);
    toOpen -= corridors.length > 0 ? 1 : 2;
  }
  return maze;
}
