import type { FloorPlan } from '../escape/rules/floor-plan';

/** A maze as a mouse meets it: an odd number of tiles a side, a closed border, north at the top, and goals on cells. */
export interface Arena extends FloorPlan {
  readonly columns: number;
  readonly rows: number;
  /** Whether the plan was given a quarter turn to the left, which brings its top left corner to cell (0,0). */
  readonly turned: boolean;
  /** The steps down from the goal to the plan's own exit. */
  readonly stepsOut: number;
}

/** By heading: the eighths of a turn from north, clockwise. */
export const HEADING_X = [0, 1, 1, 1, 0, -1, -1, -1] as const;
export const HEADING_Y = [-1, -1, 0, 1, 1, 1, 0, -1] as const;

/** By heading: what a half step adds to a tile's number. */
export function stridesOf({ width }: Arena): number[] {
  return HEADING_X.map((x, heading) => x + HEADING_Y[heading]! * width);
}

function cellsAlong(tiles: number): number {
  return (tiles - 1) >> 1;
}

/** A generated maze loses its doubled borders and its exit, and the cell by the exit becomes the goal. */
function turnedArena(plan: FloorPlan, exit: number): Arena {
  const [columns, rows] = [cellsAlong(plan.height), cellsAlong(plan.width)];
  const [width, height] = [2 * columns + 1, 2 * rows + 1];
  const place = (x: number, y: number): number => (height - 1 - x) * width + y;
  const open = new Uint8Array(width * height);
  for (let y = 1; y < width - 1; y++) {
    for (let x = 1; x < height - 1; x++) open[place(x, y)] = plan.open[y * plan.width + x]!;
  }
  const start = place(plan.start % plan.width, Math.floor(plan.start / plan.width));
  const goals = [place(exit % plan.width, width - 2)];
  return { width, height, open, start, goals, columns, rows, turned: true, stepsOut: plan.height - width + 1 };
}

export function arenaOf(plan: FloorPlan): Arena {
  const { width, height, open, start, goals } = plan;
  const exit = goals.find((tile) => tile >= (height - 1) * width);
  if (exit !== undefined) return turnedArena(plan, exit);
  const [columns, rows] = [cellsAlong(width), cellsAlong(height)];
  return { width, height, open, start, goals, columns, rows, turned: false, stepsOut: 0 };
}

/** The protocol's coordinates of the cell that a tile counts to: the gaps to its west and south are the cell's own. */
export function cellAt({ width, height }: Arena, tile: number): [x: number, y: number] {
  return [(tile % width) >> 1, (height - 1 - Math.floor(tile / width)) >> 1];
}

/** The tile in the middle of cell (x, y). */
export function tileOf({ width, height }: Arena, x: number, y: number): number {
  return (height - 2 - 2 * y) * width + 2 * x + 1;
}

/** The tile in the middle of the cell that a tile counts to. */
export function middleOf({ width }: Arena, tile: number): number {
  return ((Math.floor(tile / width) - 1) | 1) * width + ((tile % width) | 1);
}

/** Programs written for mms are not told where the goal is, and take it to be the middle cells. */
export function hasCentralGoal(arena: Arena): boolean {
  return arena.goals.some((goal) => {
    const [x, y] = cellAt(arena, goal);
    return Math.abs(2 * x + 1 - arena.columns) <= 1 && Math.abs(2 * y + 1 - arena.rows) <= 1;
  });
}
