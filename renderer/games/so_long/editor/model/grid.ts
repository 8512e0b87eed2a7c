import { PIECE_LETTERS } from '../../../../../games/so_long/shared/pieces';
import { commonest } from '../../../../../games/so_long/ber/counting';
import { MAX_SIDE } from '../../../../../games/so_long/ber/report';

/** May be ragged and hold any character. An edit shares the rows that it leaves alone, which keeps undo cheap. */
export type Rows = readonly string[];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Each paints its first character. The plus tells an exit that is added from the one that is moved. */
export const TILES = {
  wall: '1',
  floor: '0',
  gem: 'C',
  hero: 'P',
  exit: 'E',
  'extra-exit': 'E+',
  ...PIECE_LETTERS,
} as const;
export type TileName = keyof typeof TILES;
export type Tile = (typeof TILES)[TileName];
export const TILE_NAMES = Object.keys(TILES) as TileName[];

/** How many tiles at the start of `TILES` have a digit key of their own. */
export const PLAIN_TILES = 5;

const PIECES = `PCE${Object.values(PIECE_LETTERS).join('')}`;
const PIECE = new RegExp(`[${PIECES}]`);
const LAST_PIECE = new RegExp(`[${PIECES}][^${PIECES}]*$`);
const NO_TILE = new RegExp(`[^01${PIECES}]`, 'g');

export const MIN_SIDE = 3;
const { wall: WALL, floor: FLOOR } = TILES;

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

export function sameRows(one: Rows, other: Rows): boolean {
  return one.length === other.length && one.every((row, y) => row === other[y]);
}

/** Makes every cell one UTF-16 unit, so that a column is an index. */
export function indexable(rows: Rows): Rows {
  return rows.map((row) => row.replace(/[\u{10000}-\u{10ffff}]/gu, '\ufffd'));
}

/** A walled rectangle around whatever `inside` gives for each row, cut or padded with floor to fit. */
function enclose(width: number, height: number, inside: (y: number) => string): Rows {
  return Array.from({ length: height }, (_, y) => {
    if (y === 0 || y === height - 1) return WALL.repeat(width);
    const cells = inside(y).slice(0, width - 2);
    return WALL + cells.padEnd(width - 2, FLOOR) + WALL;
  });
}

export function newMap(): Rows {
  return enclose(15, 10, (y) => (y === 1 ? TILES.hero : y === 8 ? TILES.exit.padStart(13, FLOOR) : ''));
}

/** Keeps the top left. The old right and bottom walls move with the edge. */
export function resize(rows: Rows, width: number, height: number): Rows {
  const insides = rows.map((row) => row.slice(1).replace(/1$/, ''));
  if (/^1*$/.test(insides.at(-1) ?? '')) insides.pop();
  return enclose(width, height, (y) => insides[y] ?? '');
}

/** Evens the rows, closes the border, and turns unknown characters into floor. */
export function repair(faulty: Rows): Rows {
  // A piece on the border is kept by moving the border out.
  const hasPiece = (cells = ''): boolean => PIECE.test(cells);
  const shifted = faulty.some((row) => hasPiece(row[0])) ? faulty.map((row) => WALL + row) : faulty;
  const edge = (row: string | undefined): Rows => (hasPiece(row) ? [WALL.repeat(row!.length)] : []);
  const rows = [...edge(shifted[0]), ...shifted, ...edge(shifted.at(-1))];
  const usual = commonest(rows.map((row) => row.length))[0]!;
  const needed = rows.map((row) => row.search(LAST_PIECE) + 2);
  const width = Math.min(MAX_SIDE, Math.max(MIN_SIDE, usual, ...needed));
  return enclose(width, Math.min(MAX_SIDE, Math.max(MIN_SIDE, rows.length)), (y) =>
    (rows[y] ?? '').replace(NO_TILE, FLOOR).padEnd(width, WALL).slice(1),
  );
}
