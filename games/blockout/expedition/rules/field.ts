/** Lengths are in fields, as in Classic: the field is 1 high, with y growing downwards, and its middle is at x = 0.5. */
export const ROWS = 9;
export const BRICK_WIDTH = 0.075;
export const BRICK_HEIGHT = 0.038;
export const WALL_TOP = 0.13;
export const WALL_BOTTOM = WALL_TOP + ROWS * BRICK_HEIGHT;

/** Half the side of the square that a ball collides as. */
export const BALL_RADIUS = 0.011;
export const PADDLE_TOP = 0.925;
export const PADDLE_HEIGHT = 0.022;
/** Where a net catches a ball. */
export const NET_Y = 0.975;

/** The most that can be in play at once. */
export const MOST = { balls: 12, bolts: 24, pickUps: 8, hazards: 12 } as const;

/** What differs between revisions. */
export interface Field {
  readonly columns: number;
  readonly width: number;
  readonly left: number;
  readonly right: number;
  readonly wallLeft: number;
}

export function fieldOf(columns: number, width: number): Field {
  return { columns, width, left: (1 - width) / 2, right: (1 + width) / 2, wallLeft: (1 - columns * BRICK_WIDTH) / 2 };
}

/** A wall's cells are numbered row by row. */
export function columnOf({ columns }: Field, cell: number): number {
  return cell % columns;
}

export function rowOf({ columns }: Field, cell: number): number {
  return Math.floor(cell / columns);
}

export function cellX(field: Field, cell: number): number {
  return field.wallLeft + (columnOf(field, cell) + 0.5) * BRICK_WIDTH;
}

export function cellY(field: Field, cell: number): number {
  return WALL_TOP + (rowOf(field, cell) + 0.5) * BRICK_HEIGHT;
}

const NO_CELLS: readonly number[] = [];

/** The cells that a square of this half side overlaps. Given a wall, only those that hold a brick. */
export function cellsUnder(
  { columns, wallLeft }: Field,
  x: number,
  y: number,
  radius: number,
  wall?: readonly unknown[],
): readonly number[] {
  // Every ball asks twice a tick, and nearly always meets nothing.
  let cells = NO_CELLS;
  const firstColumn = Math.max(0, Math.floor((x - radius - wallLeft) / BRICK_WIDTH));
  const lastColumn = Math.min(columns - 1, Math.floor((x + radius - wallLeft) / BRICK_WIDTH));
  const lastRow = Math.min(ROWS - 1, Math.floor((y + radius - WALL_TOP) / BRICK_HEIGHT));
  for (let row = Math.max(0, Math.floor((y - radius - WALL_TOP) / BRICK_HEIGHT)); row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      if (wall?.[row * columns + column] !== null) cells = [...cells, row * columns + column];
    }
  }
  return cells;
}

/** A diamond of cells, `centre` included, that reaches this many steps from it. */
export function cellsAround(field: Field, centre: number, reach: number): number[] {
  const cells: number[] = [];
  const [middle, level] = [columnOf(field, centre), rowOf(field, centre)];
  for (let row = Math.max(0, level - reach); row <= Math.min(ROWS - 1, level + reach); row++) {
    const across = reach - Math.abs(row - level);
    const last = Math.min(field.columns - 1, middle + across);
    for (let column = Math.max(0, middle - across); column <= last; column++) cells.push(row * field.columns + column);
  }
  return cells;
}

/** Goes from -1 to 1 and back in each period, slowing at the ends. It is 0 at the start. */
export function sway(age: number, period: number): number {
  const straight = 4 * Math.abs(((age / period + 0.75) % 1) - 0.5) - 1;
  return straight * (1.5 - 0.5 * straight * straight);
}
