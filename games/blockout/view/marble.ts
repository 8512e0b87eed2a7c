import { type Colour, COLOURS, colourOf } from '../rules/v1/bricks';
import { BRICK_HEIGHT, BRICK_WIDTH, cellLeft, cellTop, COLUMNS, ROWS } from '../rules/v1/field';
import { QUEUE_LENGTH, type Wall } from '../rules/v1/walls';
import { projectX, projectY, scaleAt } from './layout';
import { BRICK_COLOURS, type Context, css, GLOW, grain, mix, type Rgb, shade } from './palette';
import { type Face, paintFlanks } from './solids';

/** The light comes from the horizon, so fronts lie in shadow, and cannot be taken for bricks in play. */
const STONE: Readonly<Record<Face, Rgb>> = {
  front: [62, 48, 92],
  top: [236, 218, 220],
  left: [124, 104, 130],
  right: [92, 78, 112],
};
/** How much of a brick's own colour shows through the stone. */
const TINT: Readonly<Record<Face, number>> = { front: 0.08, top: 0.13, left: 0.16, right: 0.16 };
const VEINED_WALLS = 9;
const STEPS_PER_WALL = 4;

const styles = new Map<number, Record<Face, string>>();

function stylesOf(colour: Colour, row: number, depth: number): Record<Face, string> {
  const step = Math.round(depth * STEPS_PER_WALL);
  const id = (step * ROWS + row) * COLOURS.length + COLOURS.indexOf(colour);
  let found = styles.get(id);
  if (!found) {
    const fog = Math.min(1, Math.max(0, step / STEPS_PER_WALL - 1) / (QUEUE_LENGTH + 1)) ** 1.15;
    const lit = (face: Face): string => {
      // Less of the horizon's light reaches the lower rows.
      const stone = shade(mix(STONE[face], BRICK_COLOURS[colour], TINT[face]), -row * (face === 'top' ? 0.115 : 0.08));
      return css(mix(stone, GLOW, fog * (1 - row * 0.11)));
    };
    found = { front: lit('front'), top: lit('top'), left: lit('left'), right: lit('right') };
    styles.set(id, found);
  }
  return found;
}

/** Runs a vein over each open top, and on down the front where that is open too. */
function paintVeins(context: Context, wall: Wall, before: Wall | null, index: number, depth: number): void {
  const near = scaleAt(depth);
  const middle = scaleAt(depth + 0.5);
  const far = scaleAt(depth + 1);
  context.beginPath();
  for (let cell = 0; cell < wall.length; cell++) {
    if (!wall[cell]) continue;
    const seed = (index * wall.length + cell) * 4;
    const across = (turn: number): number =>
      cellLeft(cell) + BRICK_WIDTH * (0.08 + 0.45 * grain(seed + turn) + turn * 0.13);
    const top = cellTop(cell);
    if (!before?.[cell]) {
      context.moveTo(projectX(across(2), near), projectY(top, near));
      context.lineTo(projectX(across(1), near), projectY(top + BRICK_HEIGHT * 0.45, near));
      context.lineTo(projectX(across(0), near), projectY(top + BRICK_HEIGHT, near));
    }
    if (!wall[cell - COLUMNS] && !wall[cell - 2 * COLUMNS]) {
      context.moveTo(projectX(across(2), near), projectY(top, near));
      context.lineTo(projectX(across(3), middle), projectY(top, middle));
      context.lineTo(projectX(across(1), far), projectY(top, far));
    }
  }
  context.strokeStyle = css([150, 122, 140], 0.34 * (1 - depth / VEINED_WALLS));
  context.stroke();
}

/** Paints wall `index` of the block as marble. `before` is the wall that touches its front, and hides that much of it. */
export function paintMarble(context: Context, wall: Wall, before: Wall | null, index: number, depth: number): void {
  const styleOf = (cell: number, face: Face): string =>
    stylesOf(colourOf(wall[cell]!), Math.floor(cell / COLUMNS), depth)[face];
  paintFlanks(context, wall, depth, styleOf);
  const scale = scaleAt(depth);
  for (let cell = 0; cell < wall.length; cell++) {
    if (!wall[cell] || before?.[cell]) continue;
    context.fillStyle = styleOf(cell, 'front');
    context.fillRect(
      projectX(cellLeft(cell), scale),
      projectY(cellTop(cell), scale),
      BRICK_WIDTH * scale,
      BRICK_HEIGHT * scale,
    );
  }
  if (depth < VEINED_WALLS) paintVeins(context, wall, before, index, depth);
}
