import { type Colour, colourOf, COLOURS } from '../../shared/rules/colours';
import * as grid from '../rules/field';
import { BRICK_HEIGHT, BRICK_WIDTH, cellLeft, cellTop, COLUMNS, ROWS } from '../rules/field';
import { QUEUE_LENGTH, type Wall } from '../rules/walls';
import { projectX, projectY, scaleAt } from '../../shared/view/layout';
import { BRICK_COLOURS, type Context, css, grain, mix, type Rgb, shade } from '../../shared/view/palette';
import { type Face, paintFlanks } from '../../shared/view/solids';

/** Dark, and much alike on every face, so that nothing in the queue can be taken for a brick in play. */
const STONE: Readonly<Record<Face, Rgb>> = {
  front: [34, 26, 54],
  top: [66, 50, 84],
  left: [46, 36, 66],
  right: [42, 32, 62],
};
/** How much of a brick's own colour shows through the stone. */
const TINT = 0.06;
const HAZE: Rgb = [226, 140, 104];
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
      const stone = shade(mix(STONE[face], BRICK_COLOURS[colour], TINT), -row * (face === 'top' ? 0.115 : 0.08));
      return css(mix(stone, HAZE, fog * (1 - row * 0.11)));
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
  context.strokeStyle = css([150, 122, 140], 0.14 * (1 - depth / VEINED_WALLS));
  context.stroke();
}

/** Paints wall `index` of the block as marble. `before` is the wall that touches its front, and hides that much of it. */
export function paintMarble(context: Context, wall: Wall, before: Wall | null, index: number, depth: number): void {
  const styleOf = (cell: number, face: Face): string =>
    stylesOf(colourOf(wall[cell]!), Math.floor(cell / COLUMNS), depth)[face];
  paintFlanks(context, grid, wall, depth, styleOf);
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
