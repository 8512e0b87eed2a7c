import { RIGHT } from '../../../../core/direction';
import { box, type Context, glow, noise } from '../art/canvas';
import type { Sprites } from '../art/sprites';
import type { Theme } from '../art/themes';

const TREAD = 14;
const RISER = 7;
const STAIRS_A_SECOND = 4.5;
const LIT = 130;

/** The moment between floors: the explorer from the side, on a stair in the stone of the floor below. */
export function paintStairway(context: Context, sprites: Sprites, theme: Theme, seconds: number): void {
  const { width, height } = context.canvas;
  const walked = seconds * STAIRS_A_SECOND;
  const at = { x: Math.round(width / 2), y: Math.round(height * 0.56) };
  const [shiftX, shiftY] = [Math.round(walked * TREAD), Math.round(walked * RISER)];
  const gloom = theme.haze.map((channel) => Math.round(channel * 0.6)).join(' ');
  box(context, `rgb(${gloom})`, 0, 0, width, height);
  context.save();
  context.translate(at.x, at.y);
  context.beginPath();
  context.rect(-LIT, -LIT, 2 * LIT, 2 * LIT);
  context.clip();
  box(context, theme.joint, -LIT, -LIT, 2 * LIT, 2 * LIT);
  for (let row = Math.floor((shiftY - LIT) / 8); row * 8 < shiftY + LIT; row++) {
    for (let column = Math.floor((shiftX - LIT) / 18) - 1; column * 18 < shiftX + LIT; column++) {
      const [x, y] = [column * 18 + (row & 1) * 9 - shiftX, row * 8 - shiftY];
      box(context, theme.face, x, y, 17, 7);
      box(context, `rgb(0 0 0 / ${0.15 + 0.3 * noise(row, column)})`, x, y + 1, 17, 6);
    }
  }
  for (let stair = Math.floor(walked) - 11; stair < walked + 11; stair++) {
    const [x, y] = [stair * TREAD - shiftX - TREAD / 2, stair * RISER - shiftY + 10];
    box(context, theme.top, x, y, TREAD, 2 * LIT);
    box(context, theme.rim, x, y, TREAD + 1, 3);
    if (stair % 5 !== 0) continue;
    context.translate(x, y - 42);
    theme.paintOrnament(context);
    glow(context, theme.tint, { x: 5, y: 5 }, 20, 0.35);
    context.translate(-x, 42 - y);
  }
  const dark = context.createRadialGradient(0, 0, 14, 0, 0, LIT - 2);
  dark.addColorStop(0, `rgb(${gloom} / 0)`);
  dark.addColorStop(0.6, `rgb(${gloom} / 0.6)`);
  dark.addColorStop(1, `rgb(${gloom})`);
  context.fillStyle = dark;
  context.fillRect(-LIT, -LIT, 2 * LIT, 2 * LIT);
  context.restore();
  glow(context, '255 170 70', { x: at.x + 8, y: at.y }, 54, 0.45);
  sprites.drawExplorer(context, at, { facing: RIGHT, gait: walked, shuttered: false });
}
