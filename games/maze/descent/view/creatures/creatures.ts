import { STEP_X, STEP_Y } from '../../../../core/direction';
import type { Species } from '../../rules/catalogue';
import { centreOf, lineAhead, type Point } from '../../rules/grid';
import type { Grid, Hunter } from '../../rules/state';
import { blankCanvas, box, type Context, inPixels, TILE } from '../art/canvas';
import { paintArrow, paintSparkle } from '../art/landmarks';
import { sleepingAt } from '../../rules/hunters';
import { paintEel, paintMoth, paintRam, paintSnapper, paintWarden } from './bodies';
import { paintHunter } from './hunter';
import { MOOD_TINTS } from './moods';

const BODIES: Readonly<Record<Species, (context: Context, creature: Hunter, seconds: number) => void>> = {
  hunter: paintHunter,
  moth: paintMoth,
  eel: paintEel,
  snapper: paintSnapper,
  ram: paintRam,
  warden: paintWarden,
};

/** `presence`, from 0 to 1, is how much of it the light shows. */
export function paintCreature(context: Context, creature: Hunter, at: Point, presence: number, seconds: number): void {
  context.save();
  context.translate(at.x, at.y);
  context.globalAlpha = Math.min(1, presence * 3) * (creature.mood === 'sated' ? 0.5 : 1);
  BODIES[creature.species](context, creature, seconds);
  context.restore();
  for (let star = 0; star < 3 && creature.mood === 'stunned'; star++) {
    const angle = seconds * 5 + star * 2.1;
    paintSparkle(context, '255 222 110', { x: at.x + Math.cos(angle) * 9, y: at.y - 15 + Math.sin(angle) * 3 }, 1);
  }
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

/** Marks the tiles that a ram is about to run over. */
export function paintLane(context: Context, grid: Grid, { tile, facing }: Hunter, seconds: number): void {
  lineAhead(grid, tile, facing).forEach((ahead, step) => {
    const at = inPixels(centreOf(grid, ahead));
    box(context, 'rgb(255 50 30 / 0.28)', at.x - TILE / 2, at.y - TILE / 2, TILE, TILE);
    paintArrow(
      context,
      `rgb(255 210 120 / ${0.6 + 0.3 * Math.sin(seconds * 14 - step)})`,
      at,
      Math.atan2(STEP_Y[facing], STEP_X[facing]),
      5,
    );
  });
}

/** For Help. */
export function portraitOf(species: Species): OffscreenCanvas {
  const context = blankCanvas(48, 48);
  const at = { x: species === 'eel' ? 28 : 24, y: species === 'warden' ? 35 : 27 };
  box(context, '#0b0d1a', 0, 0, 48, 48);
  paintCreature(context, { ...sleepingAt(0, species), facing: 1, mood: 'prowling' }, at, 1, 0.1);
  return context.canvas;
}
