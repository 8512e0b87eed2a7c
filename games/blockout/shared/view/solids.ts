import { projectX, projectY, scaleAt } from './layout';
import type { Context } from './palette';

export type Face = 'front' | 'top' | 'left' | 'right';

/** How much darker than its front each face of a brick in play is. */
export const FLANK_SHADES: Readonly<Record<Face, number>> = { front: 0, top: -0.45, left: -0.6, right: -0.68 };

/** Where a mode's cells lie, numbered row by row. */
export interface Grid {
  readonly COLUMNS: number;
  readonly ROWS: number;
  readonly BRICK_WIDTH: number;
  readonly BRICK_HEIGHT: number;
  readonly WALL_LEFT: number;
  readonly WALL_TOP: number;
}

/** Fills the face that joins the edge from (x1, y1) to (x2, y2) at one scale with the same edge at another. */
function fillFlank(context: Context, x1: number, y1: number, x2: number, y2: number, near: number, far: number): void {
  context.beginPath();
  context.moveTo(projectX(x1, near), projectY(y1, near));
  context.lineTo(projectX(x2, near), projectY(y2, near));
  context.lineTo(projectX(x2, far), projectY(y2, far));
  context.lineTo(projectX(x1, far), projectY(y1, far));
  context.fill();
}

/** Paints those tops and sides of a wall's bricks that face the eye and no neighbour. The context's unit is the field. */
export function paintFlanks(
  context: Context,
  { COLUMNS, ROWS, BRICK_WIDTH, BRICK_HEIGHT, WALL_LEFT, WALL_TOP }: Grid,
  wall: readonly unknown[],
  depth: number,
  styleOf: (cell: number, face: Face) => string,
  thickness = 1,
): void {
  const near = scaleAt(depth);
  const far = scaleAt(depth + thickness);
  // From the bottom up and from the outside in: what is nearer to the eye's line covers the rest.
  for (let index = 0; index < COLUMNS * ROWS; index++) {
    const place = index % COLUMNS;
    const column = place % 2 === 0 ? place / 2 : COLUMNS - (place + 1) / 2;
    const row = ROWS - 1 - Math.floor(index / COLUMNS);
    const cell = row * COLUMNS + column;
    if (!wall[cell]) continue;
    const left = WALL_LEFT + column * BRICK_WIDTH;
    const top = WALL_TOP + row * BRICK_HEIGHT;
    if (column < COLUMNS / 2 - 1 && !wall[cell + 1]) {
      context.fillStyle = styleOf(cell, 'right');
      fillFlank(context, left + BRICK_WIDTH, top, left + BRICK_WIDTH, top + BRICK_HEIGHT, near, far);
    } else if (column > COLUMNS / 2 && !wall[cell - 1]) {
      context.fillStyle = styleOf(cell, 'left');
      fillFlank(context, left, top, left, top + BRICK_HEIGHT, near, far);
    }
    if (!wall[cell - COLUMNS]) {
      context.fillStyle = styleOf(cell, 'top');
      fillFlank(context, left, top, left + BRICK_WIDTH, top, near, far);
    }
  }
}
