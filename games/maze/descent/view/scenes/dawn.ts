import { RIGHT } from '../../../../core/direction';
import { clamp, lerp } from '../../../../core/numbers';
import { box, type Context, disc, glow, noise } from '../art/canvas';
import { paintSparkle } from '../art/landmarks';
import type { Sprites } from '../art/sprites';
import type { Rgb } from '../art/themes';

const WALK_SECONDS = 2.2;
const SUNRISE_SECONDS = 4;
const BANDS = 18;

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** The ending: the explorer carries the prize out of the hill, and the sun comes up. */
export function paintDawn(context: Context, sprites: Sprites, seconds: number): void {
  const { width, height } = context.canvas;
  const day = 1 - (1 - clamp(seconds / SUNRISE_SECONDS, 0, 1)) ** 2;
  const lit = (night: Rgb, morning: Rgb): string => `rgb(${mix(night, morning, day).join(' ')})`;
  const [horizon, ground] = [Math.round(height * 0.5), Math.round(height * 0.56)];
  for (let band = 0; band < BANDS; band++) {
    const low = (band / (BANDS - 1)) ** 1.6;
    const colour = lit(mix([6, 8, 26], [48, 30, 78], low), mix([58, 92, 176], [255, 184, 120], low));
    box(context, colour, 0, (band * horizon) / BANDS, width, height);
  }
  for (let star = 0; star < 50; star++)
    box(context, `rgb(255 255 255 / ${1 - day})`, noise(star) * width, noise(star, 1) * horizon, 1, 1);
  const sun = { x: Math.round(width * 0.72), y: horizon + 8 - day * 44 };
  glow(context, '255 190 110', sun, 150, 0.6 * day);
  disc(context, '#fff3c4', sun.x, sun.y, 15);
  for (let cloud = 0; cloud < 7; cloud++) {
    const [x, y] = [
      ((noise(cloud, 2) * width + seconds * 3) % (width + 60)) - 60,
      (0.3 + 0.5 * noise(cloud, 3)) * horizon,
    ];
    box(context, `rgb(255 222 205 / ${0.55 * day})`, x, y, 54, 3);
    box(context, `rgb(255 240 225 / ${0.55 * day})`, x + 12, y - 3, 28, 3);
  }
  const ridges: [level: number, swing: number, colour: string][] = [
    [horizon - 8, 11, lit([24, 22, 54], [142, 112, 160])],
    [horizon + 6, 6, lit([14, 24, 40], [74, 116, 120])],
  ];
  for (const [level, swing, colour] of ridges) {
    for (let x = 0; x < width; x += 2)
      box(context, colour, x, level + swing * (Math.sin(x / 41 + level) + 0.4 * Math.sin(x / 13)), 2, height);
  }
  for (let bird = 0; bird < 5; bird++) {
    const [x, y] = [(width * 0.45 + seconds * 14 + bird * 13) % width, horizon * 0.62 + (bird % 3) * 6];
    for (const side of [-2, 0, 2])
      box(context, `rgb(40 30 60 / ${day})`, x + side, y + (side ? Math.sin(seconds * 8 + bird) : 0), 2, 1);
  }

  const mouth = Math.round(width * 0.14);
  for (let x = 0; x < mouth + 44; x += 2) {
    const rise = 84 * Math.sqrt(1 - (x / (mouth + 44)) ** 2) + 5 * noise(x >> 3);
    box(context, lit([22, 20, 32], [98, 80, 90]), x, ground - rise, 2, height);
    box(context, lit([20, 40, 34], [126, 178, 84]), x, ground - rise, 2, 4);
  }
  disc(context, lit([40, 36, 50], [156, 130, 118]), mouth, ground, 21, 35);
  disc(context, '#0a060c', mouth, ground, 17, 31);
  glow(context, '255 90 30', { x: mouth, y: ground - 6 }, 24, 0.4);
  box(context, lit([10, 22, 20], [44, 88, 56]), 0, ground, width, height);
  box(context, lit([20, 40, 34], [126, 178, 84]), 0, ground, width, 4);
  for (let tuft = 0; tuft < 150; tuft++) {
    const colour =
      tuft % 7 === 0
        ? lit([40, 40, 60], tuft % 2 ? [255, 226, 130] : [255, 170, 200])
        : lit([16, 34, 28], [76, 130, 68]);
    box(
      context,
      colour,
      noise(tuft, 7) * width,
      ground - 2 + noise(tuft, 8) ** 2 * (height - ground),
      tuft % 7 ? 1 : 2,
      2,
    );
  }

  const walked = Math.min(1, seconds / WALK_SECONDS);
  const at = { x: Math.round(lerp(mouth, width / 2, walked)), y: ground - 7 };
  const prize = { x: at.x, y: at.y - 20 - 6 * clamp(seconds - WALK_SECONDS, 0, 1) + Math.sin(seconds * 3) };
  sprites.drawExplorer(context, at, { facing: RIGHT, gait: walked < 1 ? seconds * 6 : null, shuttered: false });
  glow(context, '255 220 130', prize, 26, 0.4);
  sprites.draw(context, 'prize', prize.x, prize.y);
  for (let spark = 0; spark < 8 && walked === 1; spark++) {
    const [age, angle] = [(seconds * 0.6 + noise(spark)) % 1, spark * 0.8];
    paintSparkle(
      context,
      '255 236 170',
      { x: prize.x + Math.cos(angle) * age * 34, y: prize.y + Math.sin(angle) * age * 26 },
      age < 0.6 ? 2 : 1,
    );
  }
}
