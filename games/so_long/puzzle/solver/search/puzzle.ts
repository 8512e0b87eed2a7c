import { DIRECTIONS, neighbour, turn } from '../../../../core/direction';
import type { OrdinaryLevel } from '../../rules/ordinary-level';
import type { Situation } from '../../rules/turn';
import { THING } from '../../../shared/pieces';

export const NONE = -1;

/** The middle of a run. */
export interface Position {
  readonly tile: number;
  readonly taken: Uint8Array;
}

export function positionOf({ gems }: Pick<OrdinaryLevel, 'gems'>, { tile, things }: Situation): Position {
  return { tile, taken: Uint8Array.from(gems, (gem) => Number(things[gem] !== THING.gem)) };
}

/** What is left to decide about a level, once its dead ends are cut off. */
export interface Puzzle {
  readonly width: number;
  readonly walls: Uint8Array;
  /** What each direction adds to a tile's number. */
  readonly steps: Int32Array;
  /** The tile that a path may begin or end on but not cross, or `NONE`. */
  readonly door: number;
  /** The tiles to visit: the hero's first, the exit last. Only those two can be the same. */
  readonly stops: Int32Array;
  /** For each tile, its stop or `NONE`. */
  readonly stopAt: Int32Array;
  /** For each tile, a bit for each direction in which a dead end holds a gem. */
  readonly spurs: Uint8Array;
  /** The moves into and out of those dead ends, which every route makes. */
  readonly spurMoves: number;
}

/** A gem in a dead end costs two moves from the tile before it, so that tile can stand in for it. */
function cutDeadEnds({ width, exit }: OrdinaryLevel, hero: number, walls: Uint8Array, wanted: Uint8Array) {
  const spurs = new Uint8Array(walls.length);
  let spurMoves = 0;
  for (let first = 0; first < walls.length; first++) {
    let tile = first;
    while (!walls[tile] && tile !== hero && tile !== exit) {
      if (walls[tile - 1]! + walls[tile + 1]! + walls[tile - width]! + walls[tile + width]! !== 3) break;
      const out = DIRECTIONS.find((direction) => !walls[neighbour(tile, direction, width)])!;
      const before = neighbour(tile, out, width);
      if (wanted[tile]) {
        wanted[tile] = 0;
        wanted[before] = 1;
        spurs[before]! |= 1 << turn(out, 2);
        spurMoves += 2;
      }
      walls[tile] = 1;
      tile = before;
    }
  }
  return { spurs, spurMoves };
}

export function buildPuzzle(level: OrdinaryLevel, from: Position): Puzzle {
  const { width, exit, gems } = level;
  const walls = level.walls.slice();
  const wanted = new Uint8Array(walls.length);
  for (let gem = 0; gem < gems.length; gem++) wanted[gems[gem]!] = from.taken[gem] ? 0 : 1;
  const deadEnds = cutDeadEnds(level, from.tile, walls, wanted);

  const stops = [from.tile];
  const stopAt = new Int32Array(walls.length).fill(NONE);
  for (let tile = 0; tile < walls.length; tile++) {
    if (wanted[tile] && tile !== from.tile && tile !== exit) stopAt[tile] = stops.push(tile) - 1;
  }
  stopAt[exit] = stops.push(exit) - 1;
  stopAt[from.tile] = 0;
  const steps = Int32Array.from(DIRECTIONS, (direction) => neighbour(0, direction, width));
  return { width, walls, steps, door: level.hatch ? NONE : exit, stops: Int32Array.from(stops), stopAt, ...deadEnds };
}

/** The tile's colour on a chessboard. Every move changes it. */
export function colour({ width }: Puzzle, tile: number): number {
  return ((tile % width) + Math.floor(tile / width)) & 1;
}
