import { DIRECTIONS, neighbour } from '../../../../../core/direction';
import { GROUND } from '../../../../shared/pieces';
import type { Level } from '../../../rules/level';

/** Larger than any route that a search can hold, and small enough to be summed. */
export const FAR = 1 << 20;

/** What each direction adds to a tile's number. */
export function stridesOf({ width }: Level): number[] {
  return DIRECTIONS.map((direction) => neighbour(0, direction, width));
}

export function tilesWith(things: Uint8Array, thing: number): number[] {
  const tiles: number[] = [];
  for (let tile = things.indexOf(thing); tile >= 0; tile = things.indexOf(thing, tile + 1)) tiles.push(tile);
  return tiles;
}

/** Whether the hero can ever make a move from a tile. */
export function canStandOn({ walls, ground, hatch }: Level, tile: number): boolean {
  return walls[tile] === 0 && (hatch || ground[tile] !== GROUND.exit);
}
