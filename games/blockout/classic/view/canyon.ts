import { COLOURS } from '../../shared/rules/colours';
import { type Layout, projectX, projectY } from '../../shared/view/layout';
import { BRICK_COLOURS, type Context, css, grain, mix, type Rgb, shade } from '../../shared/view/palette';

/** How large each rank of towers looks, the farthest first. */
const SCALES = [0.5, 0.6, 0.72, 0.86, 1.03];
const HAZE: Rgb = [34, 18, 46];
// In fields.
const BRICK = { width: 0.1, height: 0.045 };
const CLEARING = 0.98;
const FLOOR = 1.08;

function paintStone(context: Context, colour: Rgb, x: number, y: number, width: number, height: number): void {
  const edge = Math.max(1, Math.round(height / 9));
  for (const [light, inset, shrink] of [
    [-0.55, 0, 0],
    [0.07, 0, 1],
    [0, 1, 2],
  ] as const) {
    context.fillStyle = css(shade(colour, light));
    context.fillRect(x + inset * edge, y + inset * edge, width - shrink * edge, height - shrink * edge);
  }
}

/** Ruined walls on both sides of the field, which they leave clear. They are dim, so that none is taken for a target. */
export function paintCanyon(context: Context, { width, height, left, top, side }: Layout): void {
  context.save();
  context.beginPath();
  context.rect(0, 0, left, height);
  context.rect(left + side, 0, width, height);
  context.clip();
  SCALES.forEach((scale, rank) => {
    const [across, down] = [Math.ceil(BRICK.width * scale * side), Math.ceil(BRICK.height * scale * side)];
    const foot = Math.round(top + projectY(FLOOR, scale) * side);
    for (const way of [-1, 1]) {
      const inner =
        Math.round(left + projectX(0.5 + way * (CLEARING - rank * 0.07), scale) * side) - (way < 0 ? across : 0);
      for (let column = 0; column * across < left; column++) {
        const rows = 5 - rank * 0.7 + Math.min(column, 5) * 1.3 + 3 * grain(rank * 200 + way * 50 + column);
        for (let row = 0; row < rows; row++) {
          const own = shade(BRICK_COLOURS[COLOURS.at(-1 - (row % COLOURS.length))!], -0.5);
          const colour = shade(mix(own, HAZE, 0.8 - rank * 0.2), -0.5 * Math.max(0, 1 - row / 5));
          paintStone(context, colour, inner + way * column * across, foot - (row + 1) * down, across, down);
        }
      }
    }
  });
  context.restore();
}
