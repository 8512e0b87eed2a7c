import { nextInt, pick, type Random, shuffle } from '../../../../core/random';
import { layOut } from '../level';
import { flooded } from '../flood';
import { rowsOf } from './plot';

const [WIDTH, HEIGHT] = [9, 7];

/** A puzzle in the making: a level's letters, row by row, with a border of wall. */
export type Draft = readonly string[];

export interface PuzzleTheme {
  /** Beside the hero and the exit. */
  readonly pieces: string;
  /** What the other tiles are drawn from. */
  readonly terrain: string;
  /** What a draft must reach. Slides make that easier, so a theme with ice asks for more. */
  readonly merit: number;
}

// None has an enemy: its rounds multiply the situations to search, and add timing and not thought.
export const PUZZLE_THEMES: readonly PuzzleTheme[] = [
  { pieces: 'BBXXCC', terrain: '1100000', merit: 110 },
  { pieces: 'BBKGXCC', terrain: '1100000', merit: 110 },
  { pieces: 'BBOOXCC', terrain: '1100000', merit: 115 },
  { pieces: 'BCC', terrain: '1100IIIII', merit: 125 },
  { pieces: 'BBXCC', terrain: '111000III', merit: 125 },
  { pieces: 'BKGCC', terrain: '1100IIII', merit: 130 },
  { pieces: 'BOOCC', terrain: '1100IIII', merit: 130 },
];

const INNER_TILES = Array.from({ length: WIDTH * HEIGHT }, (_, tile) => tile)
  .slice(WIDTH, -WIDTH)
  .filter((tile) => tile % WIDTH > 0 && tile % WIDTH < WIDTH - 1);

export function draftRows(draft: Draft): string[] {
  return rowsOf(draft, WIDTH);
}

export function firstDraft(random: Random, theme: PuzzleTheme): Draft {
  const cells = Array.from({ length: WIDTH * HEIGHT }, () => '1');
  const pieces = `PE${theme.pieces}`;
  for (const [index, tile] of shuffle(random, [...INNER_TILES]).entries()) {
    cells[tile] = pieces[index] ?? pick(random, theme.terrain.split(''));
  }
  return cells;
}

/** Gives one tile other terrain, or swaps two that differ. */
export function changed(random: Random, draft: Draft, { terrain }: PuzzleTheme): Draft {
  const tile = pick(random, INNER_TILES);
  const cell = draft[tile]!;
  if (terrain.includes(cell) && nextInt(random, 2) === 0) {
    return draft.with(tile, pick(random, terrain.replaceAll(cell, '').split('')));
  }
  const unlike = INNER_TILES.filter((each) => draft[each] !== cell);
  const other = pick(random, unlike);
  return draft.with(tile, draft[other]!).with(other, cell);
}

/** Walls up the floor that cannot be reached. Null if a piece stands there. */
export function withoutSealedFloor(draft: Draft): Draft | null {
  const reached = flooded(layOut(draftRows(draft)), { crossExits: false });
  const isSealed = (cell: string, tile: number): boolean => !reached[tile] && cell !== 'E';
  if (draft.some((cell, tile) => isSealed(cell, tile) && !'01I'.includes(cell))) return null;
  return draft.map((cell, tile) => (isSealed(cell, tile) ? '1' : cell));
}
