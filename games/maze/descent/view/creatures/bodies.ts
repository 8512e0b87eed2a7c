import { STEP_X, STEP_Y } from '../../../../core/direction';
import { hasArrived } from '../../rules/grid';
import { isCharging, isHungry } from '../../rules/senses';
import type { Hunter } from '../../rules/state';
import { box, type Context, disc, glow, noise } from '../art/canvas';
import { MOOD_TINTS } from './moods';

// Each paints around the context's origin.

const ORIGIN = { x: 0, y: 0 };
const OUTLINE = '#120a18';

function faceAhead(context: Context, { facing }: Hunter): void {
  context.rotate(Math.atan2(STEP_Y[facing], STEP_X[facing]));
}

export function paintMoth(context: Context, moth: Hunter, seconds: number): void {
  const isResting = moth.mood === 'dormant' || moth.mood === 'asleep' || moth.mood === 'stunned';
  const beat = isResting ? 0.55 : 0.65 + 0.35 * Math.sin(seconds * (moth.mood === 'hunting' ? 34 : 15) + moth.goal);
  context.translate(0, isResting ? 0 : Math.round(3 * Math.sin(seconds * 4)) - 5);
  glow(context, moth.mood === 'hunting' ? '255 150 220' : '170 220 255', ORIGIN, 26, isResting ? 0.2 : 0.5);
  for (const side of [-1, 1]) {
    disc(context, '#3b2a6e', side * 6 * beat, -2, 6.5 * beat, 6);
    disc(context, '#c9a8ff', side * 4.5 * beat, 4, 3.5 * beat, 3.5);
    disc(context, '#eaf4ff', side * 6 * beat, -2, 5.5 * beat, 5);
    disc(context, '#ff7ad0', side * 7 * beat, -3, 2 * beat, 2);
    box(context, '#fff', side * 2 - 0.5, -9, 1, 3);
  }
  box(context, OUTLINE, -2, -6, 4, 12);
  box(context, '#ffe9a8', -1, -5, 2, 10);
}

export function paintEel(context: Context, eel: Hunter, seconds: number): void {
  const tint = MOOD_TINTS[eel.mood];
  const wriggle = seconds * (hasArrived(eel) ? 3 : 300 / eel.pace);
  faceAhead(context, eel);
  glow(context, '90 240 220', ORIGIN, 28, 0.25);
  for (const [colour, rim] of [
    [OUTLINE, 1],
    ['#9fd6c8', 0],
    ['#e2fff4', -2],
  ] as const) {
    for (let joint = 9; joint >= 0; joint--) {
      const girth = 5.5 - joint * 0.42 + rim;
      if (girth > 0)
        disc(context, colour, 7 - joint * 2.8, Math.sin(wriggle - joint * 0.8) * Math.min(4, joint), girth);
    }
  }
  for (let joint = 2; joint < 9; joint += 2)
    box(context, '#1b8f94', 7 - joint * 2.8, Math.sin(wriggle - joint * 0.8) * Math.min(4, joint) - 1, 1, 2);
  // It has no eyes: its gills show its mood.
  for (const side of [-1, 1]) {
    for (let frond = 0; frond < 3; frond++) box(context, `rgb(${tint})`, 6 - frond * 2, side * (7 + frond) - 2, 1, 4);
  }
  box(context, '#5a0f22', 9, -2, 4, 4);
  for (const fang of [-2, 1]) box(context, '#fff', 11, fang, 3, 1);
}

export function paintSnapper(context: Context, snapper: Hunter, seconds: number): void {
  const gape = isHungry(snapper) ? 5 + Math.sin(seconds * 16) * 1.5 : 0;
  const sway = Math.sin(seconds * 1.6 + snapper.tile);
  glow(context, gape ? '255 60 90' : '255 110 170', ORIGIN, 24, gape ? 0.55 : 0.25);
  for (const leaf of [-8, 0, 8]) {
    disc(context, OUTLINE, leaf, 8 - Math.abs(leaf) / 4, 6, 3.5);
    disc(context, '#4f9a3a', leaf, 8 - Math.abs(leaf) / 4, 5, 2.5);
  }
  context.translate(Math.round(sway), -2);
  if (gape) disc(context, '#4a0618', 0, 0, 8, gape + 2);
  for (const side of [-1, 1]) {
    const y = side * (2.5 + gape);
    disc(context, OUTLINE, 0, y, 10, 5);
    disc(context, side < 0 ? '#e2447a' : '#a82a5c', 0, y, 9, 4);
    for (let tooth = -6; tooth <= 6; tooth += 3) box(context, '#fffbea', tooth, y - side * 3.5 - 1, 1, gape ? 3 : 2);
  }
  for (const spot of [-5, 0, 4]) box(context, '#ffd9e8', spot, -5 - gape + Math.abs(spot) / 4, 2, 1);
}

export function paintRam(context: Context, ram: Hunter, seconds: number): void {
  const isHot = isCharging(ram);
  const trot = hasArrived(ram) && !isHot ? 0 : Math.sin(seconds * (isHot ? 30 : 9)) * 2;
  faceAhead(context, ram);
  glow(context, '255 110 40', ORIGIN, 32, isHot ? 0.7 : 0.3);
  for (const side of [-1, 1]) for (const x of [-9, 0]) box(context, OUTLINE, x + side * trot, side * 8 - 2, 4, 4);
  disc(context, OUTLINE, -3, 0, 11, 9);
  disc(context, '#5b4a52', -3, 0, 10, 8);
  disc(context, '#7d6a70', -4, -1, 7, 5);
  for (let crack = 0; crack < 6; crack++) {
    box(context, isHot ? '#fff0a0' : '#ff7a2a', -11 + crack * 2.4, noise(crack, 3) * 9 - 6, 1, 4);
  }
  disc(context, OUTLINE, 8, 0, 6, 5);
  disc(context, '#3c2e36', 8, 0, 5, 4);
  for (const side of [-1, 1]) {
    disc(context, OUTLINE, 6, side * 7, 5);
    disc(context, '#f3dfae', 6, side * 7, 4);
    disc(context, '#a8793c', 5.5, side * 7.5, 2);
    box(context, `rgb(${MOOD_TINTS[ram.mood]})`, 10, side * 2 - 1, 2, 2);
  }
}

export function paintWarden(context: Context, warden: Hunter, seconds: number): void {
  const isAwake = warden.mood !== 'dormant';
  const stomp = hasArrived(warden) ? 0 : Math.sin(seconds * 13) * 2;
  const fire = isAwake ? '#ffd25e' : '#7a3a2a';
  const slab = (x: number, y: number, width: number, height: number): void => {
    box(context, OUTLINE, x - 1, y - 1, width + 2, height + 2);
    box(context, '#4b3d47', x, y, width, height);
    box(context, '#85707a', x, y, width, 2);
    box(context, '#32272f', x, y + height - 2, width, 2);
  };
  if (isAwake) glow(context, '255 90 30', { x: 0, y: -8 }, 60, 0.6);
  for (const side of [-1, 1]) slab(side * 5 - 3, 2 + side * stomp, 7, 9);
  slab(-10, -16, 21, 19);
  for (const side of [-1, 1]) {
    slab(side * 14 - 3, -12 - side * stomp, 7, 17);
    slab(side * 12 - 4, -19, 9, 7);
  }
  slab(-5, -26, 11, 10);
  box(context, fire, -3, -22, 7, 2);
  box(context, fire, -5, -11, 11, 9);
  for (const bar of [-3, 0, 3]) box(context, OUTLINE, bar, -11, 1, 9);
  for (let flame = 0; flame < 5 && isAwake; flame++) {
    const height = 4 + 4 * Math.abs(Math.sin(seconds * 9 + flame * 2));
    box(context, flame % 2 ? '#ffd25e' : '#ff6a26', flame * 2 - 4.5, -27 - height, 2, Math.round(height));
  }
}
