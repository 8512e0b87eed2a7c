import { STEP_X, STEP_Y } from '../../../core/direction';
import type { Point } from '../rules/grid';
import type { Hunter, Mood } from '../rules/state';
import { box, type Context, disc, glow, noise, TILE, type Tint } from './canvas';

const MOOD_TINTS: Readonly<Record<Mood, Tint>> = {
  asleep: '150 130 220',
  prowling: '200 170 255',
  searching: '255 190 90',
  hunting: '255 60 60',
  sated: '130 140 160',
};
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

/** A knot of smoke on six legs. `presence`, from 0 to 1, is how much of it the light shows. Its eyes show first. */
export function paintHunter(context: Context, hunter: Hunter, at: Point, presence: number, seconds: number): void {
  const { mood, facing } = hunter;
  const tint = MOOD_TINTS[mood];
  context.save();
  context.translate(at.x, at.y - 2);
  context.globalAlpha = Math.min(1, presence * 3) * (mood === 'sated' ? 0.5 : 1);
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
  context.globalAlpha = Math.min(1, presence * 6);
  context.translate(STEP_X[facing] * 3, STEP_Y[facing] * 2 - 2);
  const lids = mood === 'asleep' || mood === 'sated' ? 1 : 3;
  for (const side of [-1, 1]) {
    glow(context, tint, { x: side * 4, y: 0 }, 8, 0.7);
    box(context, `rgb(${tint})`, side * 4 - 2, -1, 4, lids);
    box(context, `rgb(${tint})`, side * 6 - 1, -2, 2, 1);
    box(context, '#fff', side * 3 - 1, 0, 2, 1);
    box(context, `rgb(${tint})`, side * 2 - 0.5, -5, 1, 1);
  }
  if (mood === 'hunting') for (let fang = -4; fang <= 4; fang += 2) box(context, '#fff', fang, 4, 1, fang % 4 ? 2 : 4);
  context.restore();
}

/** Shows its footsteps as rings that pass through walls. `loudness` is from 0 to 1. */
export function paintFootfall(context: Context, { mood }: Hunter, at: Point, loudness: number, seconds: number): void {
  const beat = seconds * (mood === 'hunting' ? 2 : 0.9);
  context.lineWidth = mood === 'hunting' ? 2 : 1;
  for (const lag of [0, 1 / 3, 2 / 3]) {
    const age = (beat + lag) % 1;
    context.strokeStyle = `rgb(${MOOD_TINTS[mood]} / ${(1 - age) * (0.35 + 0.5 * loudness)})`;
    context.beginPath();
    context.arc(at.x, at.y, (0.25 + age) * TILE, 0, 2 * Math.PI);
    context.stroke();
  }
}
