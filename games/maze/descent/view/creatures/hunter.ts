import { STEP_X, STEP_Y } from '../../../../core/direction';
import { isHungry } from '../../rules/senses';
import type { Hunter } from '../../rules/state';
import { box, type Context, disc, glow, noise } from '../art/canvas';
import { MOOD_TINTS } from './moods';

const HIDE = '#0b0612';
const SHEEN = '#4a2c6b';

function paintLegs(context: Context, { stride, pace }: Hunter, seconds: number): void {
  const scuttle = stride < pace ? seconds * (520 / pace) : seconds * 2;
  for (const [colour, width] of [
    [SHEEN, 3],
    [HIDE, 1.6],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.beginPath();
    for (const side of [-1, 1]) {
      for (let leg = 0; leg < 3; leg++) {
        const lift = Math.sin(scuttle + leg * 2.1 + side * 1.5) * 3;
        context.moveTo(side * 5, leg * 2 - 3);
        context.lineTo(side * (14 - leg), leg * 7 - 14 + lift);
        context.lineTo(side * (19 - leg * 3) + lift / 2, leg * 6 + lift / 2);
      }
    }
    context.stroke();
  }
}

/** A knot of smoke on six legs, around the context's origin. Its eyes show first. */
export function paintHunter(context: Context, hunter: Hunter, seconds: number): void {
  const { mood, facing } = hunter;
  const tint = MOOD_TINTS[mood];
  context.translate(0, -2);
  glow(context, tint, { x: 0, y: 0 }, 34, 0.3);
  paintLegs(context, hunter, seconds);
  for (const [colour, rim] of [
    [SHEEN, 1],
    [HIDE, 0],
  ] as const) {
    disc(context, colour, 0, 0, 10 + rim, 9 + rim + Math.sin(seconds * 4) * 0.7);
    for (let wisp = 0; wisp < 9; wisp++) {
      const age = (seconds * 0.9 + noise(wisp)) % 1;
      const x = (noise(wisp, 1) - 0.5) * 15 - STEP_X[facing] * age * 14;
      disc(context, colour, x, -3 - age * (15 + STEP_Y[facing] * 6), (1 - age) * (5 + rim));
    }
  }
  context.globalAlpha = Math.min(1, context.globalAlpha * 2);
  context.translate(STEP_X[facing] * 3, STEP_Y[facing] * 2 - 2);
  const lids = isHungry(hunter) ? 3 : 1;
  for (const side of [-1, 1]) {
    glow(context, tint, { x: side * 4, y: 0 }, 8, 0.7);
    box(context, `rgb(${tint})`, side * 4 - 2, -1, 4, lids);
    box(context, `rgb(${tint})`, side * 6 - 1, -2, 2, 1);
    box(context, '#fff', side * 3 - 1, 0, 2, 1);
    box(context, `rgb(${tint})`, side * 2 - 0.5, -5, 1, 1);
  }
  if (mood === 'hunting') for (let fang = -4; fang <= 4; fang += 2) box(context, '#fff', fang, 4, 1, fang % 4 ? 2 : 4);
}
