/** Clockwise, so that adding 1 turns right and adding 2 turns around. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export type Direction = 0 | 1 | 2 | 3;

export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT] as const;
export const DIRECTION_NAMES = ['up', 'right', 'down', 'left'] as const;
export const STEP_X = [0, 1, 0, -1] as const;
export const STEP_Y = [-1, 0, 1, 0] as const;

export function turn(direction: Direction, quarters: number): Direction {
  return ((direction + quarters) & 3) as Direction;
}

/** The next tile on a grid whose tiles are numbered row by row. */
export function neighbour(tile: number, direction: Direction, width: number): number {
  return tile + STEP_X[direction] + STEP_Y[direction] * width;
}

/** Games on a grid keep a direction in an input's three lowest bits, where 0 is none. */
export function directionInput(direction: Direction): number {
  return direction + 1;
}

export function inputDirection(input: number): Direction | null {
  const code = input & 7;
  return code >= 1 && code <= 4 ? ((code - 1) as Direction) : null;
}
