import { RIGHT } from '../../../../core/direction';
import { box, type Context, disc, glow, noise } from '../art/canvas';
import { paintFlames } from '../art/features';
import type { Sprites } from '../art/sprites';
import type { Theme } from '../art/themes';

/** Between regions: a fire and a pedlar under an arch. It keeps to the top of the picture, above the cards. */
export function paintCamp(context: Context, sprites: Sprites, theme: Theme, seconds: number): void {
  const { width, height } = context.canvas;
  const [middle, ground] = [Math.round(width / 2), Math.round(height * 0.27)];
  box(context, theme.joint, 0, 0, width, ground);
  for (let row = 0; row * 8 < ground; row++) {
    for (let x = (row & 1) * -9; x < width; x += 18) {
      box(context, theme.face, x, ground - 8 - row * 8, 17, 7);
      box(context, `rgb(0 0 0 / ${0.2 + 0.3 * noise(row, x)})`, x, ground - 7 - row * 8, 17, 6);
    }
  }
  disc(context, theme.rim, middle, ground, 62, 54);
  disc(context, '#140d14', middle, ground, 58, 50);
  box(context, theme.top, 0, ground, width, height);
  box(context, theme.rim, 0, ground, width, 2);
  for (const x of [-130, -88, 78, 120]) {
    context.translate(middle + x, ground - 34);
    theme.paintOrnament(context);
    glow(context, theme.tint, { x: 5, y: 5 }, 22, 0.35);
    context.resetTransform();
  }
  const dark = context.createRadialGradient(
    middle,
    ground - 10,
    40,
    middle,
    ground - 10,
    Math.max(width, height) * 0.55,
  );
  dark.addColorStop(0, 'rgb(4 3 10 / 0)');
  dark.addColorStop(1, 'rgb(4 3 10 / 0.92)');
  context.fillStyle = dark;
  context.fillRect(0, 0, width, height);

  glow(context, '255 160 60', { x: middle, y: ground - 8 }, 80, 0.55 + 0.05 * Math.sin(seconds * 9));
  paintFlames(context, { x: middle, y: ground - 2 }, 22, seconds);
  box(context, '#64391f', middle - 9, ground - 3, 18, 3);
  for (let spark = 0; spark < 7; spark++) {
    const age = (seconds * 0.6 + noise(spark)) % 1;
    box(context, `rgb(255 200 110 / ${1 - age})`, middle + Math.sin(age * 6 + spark) * 7, ground - 14 - age * 34, 1, 1);
  }
  sprites.drawExplorer(context, { x: middle - 30, y: ground - 8 }, { facing: RIGHT, gait: null, shuttered: false });
  sprites.draw(context, 'pedlar', middle + 30, ground - 10 + Math.round(0.6 * Math.sin(seconds * 2)));
  sprites.draw(context, 'chest', middle + 49, ground - 6);
}
