import { TICKS_PER_SECOND } from '../../../core/game';

/** Lengths are in fields, as in Classic: the field is 1 by 1, with y growing downwards. */
export const COLUMNS = 12;
export const ROWS = 9;
export const CELLS = COLUMNS * ROWS;
export const BRICK_WIDTH = 0.075;
export const BRICK_HEIGHT = 0.038;
export const WALL_LEFT = (1 - COLUMNS * BRICK_WIDTH) / 2;
export const WALL_TOP = 0.13;

/** Half the side of the square that a ball collides as. */
export const BALL_RADIUS = 0.011;
export const PADDLE_TOP = 0.925;
export const PADDLE_HEIGHT = 0.022;
/** Where a net catches a ball. */
export const NET_Y = 0.975;

/** The most that can be in play at once. */
export const MOST = { balls: 12, bolts: 24, pickUps: 8, hazards: 12 } as const;

/** A wall's cells are numbered row by row. */
export function columnOf(cell: number): number {
  return cell % COLUMNS;
}

export function rowOf(cell: number): number {
  return Math.floor(cell / COLUMNS);
}

export function cellX(cell: number): number {
  return WALL_LEFT + (columnOf(cell) + 0.5) * BRICK_WIDTH;
}

export function cellY(cell: number): number {
  return WALL_TOP + (rowOf(cell) + 0.5) * BRICK_HEIGHT;
}

/** The cells that a square of this half side overlaps. */
export function cellsUnder(x: number, y: number, radius: number): number[] {
  const cells: number[] = [];
  const firstColumn = Math.max(0, Math.floor((x - radius - WALL_LEFT) / BRICK_WIDTH));
  const lastColumn = Math.min(COLUMNS - 1, Math.floor((x + radius - WALL_LEFT) / BRICK_WIDTH));
  const lastRow = Math.min(ROWS - 1, Math.floor((y + radius - WALL_TOP) / BRICK_HEIGHT));
  for (let row = Math.max(0, Math.floor((y - radius - WALL_TOP) / BRICK_HEIGHT)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) cells.push(row * COLUMNS + column);
  }
  return cells;
}

/** A diamond of cells, `centre` included, that reaches this many steps from it. */
export function cellsAround(centre: number, reach: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < CELLS; cell++) {
    if (Math.abs(columnOf(cell) - columnOf(centre)) + Math.abs(rowOf(cell) - rowOf(centre)) <= reach) cells.push(cell);
  }
  return cells;
}

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
