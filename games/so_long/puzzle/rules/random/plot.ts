import { DIRECTIONS, neighbour } from '../../../../core/direction';

export const UNREACHED = -1;

/** The ground of a map in the making. Tiles are numbered row by row, and the border is wall. */
export interface Plot {
  readonly width: number;
  readonly height: number;
  readonly walls: Uint8Array;
}

export function floorTiles({ walls }: Plot): number[] {
  return [...walls.keys()].filter((tile) => !walls[tile]);
}

export function withWalls(plot: Plot, tiles: readonly number[]): Plot {
  const walls = plot.walls.slice();
  for (const tile of tiles) walls[tile] = 1;
  return { ...plot, walls };
}

export function isDeadEnd({ width, walls }: Plot, tile: number): boolean {
  return DIRECTIONS.filter((direction) => !walls[neighbour(tile, direction, width)]).length === 1;
}

/** For each tile, the fewest steps from `origin`, or `UNREACHED`. */
export function stepsFrom({ width, walls }: Plot, origin: number): Int16Array {
  const steps = new Int16Array(walls.length).fill(UNREACHED);
  steps[origin] = 0;
  const queue = [origin];
  for (const tile of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(tile, direction, width);
      if (walls[next] || steps[next] !== UNREACHED) continue;
      steps[next] = steps[tile]! + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** Whether all of the floor is in one piece. */
export function isConnected(plot: Plot): boolean {
  const steps = stepsFrom(plot, plot.walls.indexOf(0));
  return plot.walls.every((wall, tile) => wall || steps[tile] !== UNREACHED);
}

export function rowsOf(cells: readonly string[], width: number): string[] {
  return Array.from({ length: cells.length / width }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
}
