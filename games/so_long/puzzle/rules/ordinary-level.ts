import { DIRECTIONS, neighbour } from '../../../core/direction';

export const NO_GEM = -1;

/** A map with no piece, as the ordinary solver and the generator see it. Tiles are numbered row by row. */
export interface OrdinaryLevel {
  readonly width: number;
  readonly height: number;
  /** 1 where a tile is a wall. */
  readonly walls: Uint8Array;
  readonly start: number;
  readonly exit: number;
  /** The tile of each gem, in reading order. */
  readonly gems: Int32Array;
  /** For each tile, the number of its gem or `NO_GEM`. */
  readonly gemAt: Int32Array;
  /** Some gem lies only beyond the exit, so the closed exit is a hatch that can be walked over. */
  readonly hatch: boolean;
}

/** Gives 1 for each tile that the hero can walk to. The map's border must be closed. */
export function reachable(level: Omit<OrdinaryLevel, 'hatch'>, { crossExit }: { crossExit: boolean }): Uint8Array {
  const { width, walls, start, exit } = level;
  const reached = new Uint8Array(walls.length);
  const queue = new Int32Array(walls.length);
  let queued = 0;
  queue[queued++] = start;
  reached[start] = 1;
  for (let head = 0; head < queued; head++) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(queue[head]!, direction, width);
      if (walls[next] || reached[next]) continue;
      reached[next] = 1;
      if (crossExit || next !== exit) queue[queued++] = next;
    }
  }
  return reached;
}

/** `rows` must form a walled rectangle with one player and one exit. */
export function buildOrdinaryLevel(rows: readonly string[]): OrdinaryLevel {
  const cells = rows.join('');
  const walls = new Uint8Array(cells.length);
  const gemAt = new Int32Array(cells.length).fill(NO_GEM);
  const gems: number[] = [];
  for (let tile = 0; tile < cells.length; tile++) {
    if (cells[tile] === '1') walls[tile] = 1;
    else if (cells[tile] === 'C') gemAt[tile] = gems.push(tile) - 1;
  }
  const layout = {
    width: rows[0]!.length,
    height: rows.length,
    walls,
    start: cells.indexOf('P'),
    exit: cells.indexOf('E'),
    gems: Int32Array.from(gems),
    gemAt,
  };
  const nearSide = reachable(layout, { crossExit: false });
  return { ...layout, hatch: gems.some((tile) => !nearSide[tile]) };
}
