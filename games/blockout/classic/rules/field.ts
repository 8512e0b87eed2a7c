/** Lengths are in fields: the field is 1 by 1, with y growing downwards. */
export const COLUMNS = 8;
export const ROWS = 7;
export const BRICK_WIDTH = 0.11;
export const BRICK_HEIGHT = 0.042;
export const WALL_LEFT = (1 - COLUMNS * BRICK_WIDTH) / 2;
export const WALL_TOP = 0.17;
export const WALL_BOTTOM = WALL_TOP + ROWS * BRICK_HEIGHT;

export const PADDLE_WIDTH = 0.15;

/** A wall's cells are numbered row by row. */
export function cellLeft(cell: number): number {
  return WALL_LEFT + (cell % COLUMNS) * BRICK_WIDTH;
}

export function cellTop(cell: number): number {
  return WALL_TOP + Math.floor(cell / COLUMNS) * BRICK_HEIGHT;
}

export function cellCentreX(cell: number): number {
  return cellLeft(cell) + BRICK_WIDTH / 2;
}

export function cellCentreY(cell: number): number {
  return cellTop(cell) + BRICK_HEIGHT / 2;
}
