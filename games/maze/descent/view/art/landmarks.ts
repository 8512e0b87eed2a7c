import { neighbour, STEP_X, STEP_Y } from '../../../../core/direction';
import { distancesToGoal, isSealed, opensStairs } from '../../rules/floors';
import { centreOf, crowFlies, type Point, wayDown } from '../../rules/grid';
import { glintReach } from '../../rules/relics';
import type { DescentState } from '../../rules/state';
import { box, type Context, disc, glow, inPixels, noise, TILE, type Tint } from './canvas';
import { GLINTS, type Sprites } from './sprites';

export const STAIRS_TINT: Tint = '90 190 255';
const NEEDLE_STEPS = 7;

export function paintSparkle(context: Context, tint: Tint, { x, y }: Point, arm: number): void {
  box(context, `rgb(${tint})`, x - arm, y, 2 * arm + 1, 1);
  box(context, `rgb(${tint})`, x, y - arm, 1, 2 * arm + 1);
  box(context, '#fff', x, y, 1, 1);
}

export function paintArrow(context: Context, colour: string, { x, y }: Point, angle: number, size: number): void {
  context.fillStyle = colour;
  context.beginPath();
  for (const [turn, length] of [
    [0, 1],
    [2.4, 1],
    [Math.PI, 0.25],
    [-2.4, 1],
  ] as const) {
    context.lineTo(x + Math.cos(angle + turn) * size * length, y + Math.sin(angle + turn) * size * length);
  }
  context.fill();
}

/** The stairs' glow shows through the dark from the start. */
export function paintStairs(context: Context, { floor, seen }: DescentState, seconds: number): void {
  const at = inPixels(centreOf(floor, floor.stairs));
  if (seen[floor.stairs]) {
    box(context, '#a9bdd6', at.x - 12, at.y - 12, TILE, TILE);
    box(context, '#070c1c', at.x - 10, at.y - 10, 20, 20);
    ['#dff3ff', '#9ccdf5', '#5f9ad8', '#3865a8', '#223c72'].forEach((colour, stair) => {
      box(context, colour, at.x - 10 + stair, at.y - 10 + stair * 4, 20 - 2 * stair, 3);
    });
  }
  if (isSealed(floor)) {
    if (seen[floor.stairs]) {
      box(context, 'rgb(7 12 28 / 0.6)', at.x - 10, at.y - 10, 20, 20);
      for (const bar of [-8, -3, 2, 7]) box(context, '#76819b', at.x + bar, at.y - 11, 2, 22);
      box(context, '#1a1220', at.x - 4, at.y - 4, 8, 8);
      box(context, `rgb(${GLINTS.seal})`, at.x - 3, at.y - 3, 6, 6);
    }
    return glow(context, STAIRS_TINT, at, TILE, 0.25);
  }
  glow(context, STAIRS_TINT, at, 1.7 * TILE, 0.45 + 0.08 * Math.sin(seconds * 2));
  for (let mote = 0; mote < 7; mote++) {
    const age = (seconds * 0.4 + noise(mote)) % 1;
    box(context, `rgb(200 235 255 / ${1 - age})`, at.x + (noise(mote, 2) - 0.5) * 20, at.y + 6 - age * 28, 1, 2);
  }
}

export function paintFinds(context: Context, sprites: Sprites, state: DescentState, seconds: number): void {
  const { floor, seen, player } = state;
  const reach = glintReach(state);
  for (const find of floor.finds) {
    const { kind, tile } = find;
    const at = inPixels(centreOf(floor, tile));
    const distance = crowFlies(floor, tile, player.tile);
    const pulse = Math.sin(seconds * 3 + tile);
    if (opensStairs(find)) {
      context.globalAlpha = 1;
      glow(context, GLINTS[kind], at, kind === 'prize' ? 70 : 38, 0.5 + 0.1 * pulse);
      sprites.draw(context, kind, at.x, at.y + pulse * 2 - 2);
    } else if (seen[tile]) {
      context.globalAlpha = distance > reach ? 0.55 : 1;
      glow(context, GLINTS[kind], at, 17, 0.26 + 0.06 * pulse);
      disc(context, 'rgb(0 0 0 / 0.35)', at.x, at.y + 7, 6, 2);
      sprites.draw(context, kind, at.x, at.y + (kind === 'chest' || kind === 'coins' ? 1 : pulse * 1.4 - 1));
      if (pulse > 0.8) paintSparkle(context, GLINTS[kind], { x: at.x + 5, y: at.y - 6 }, 2);
    } else if (distance <= reach) {
      const size = kind === 'coins' ? 1 : kind === 'chest' ? 5 : 3;
      context.globalAlpha = Math.min(1, (reach + 1 - distance) / 2);
      glow(context, GLINTS[kind], at, 5 + 3 * size, 0.45 + 0.15 * pulse);
      paintSparkle(context, GLINTS[kind], at, size + Math.round(pulse * 0.7));
    }
  }
  context.globalAlpha = 1;
}

/** The compass marks the next few steps of the shortest way. */
export function paintNeedle(context: Context, { floor, player }: DescentState, seconds: number): void {
  const toGoal = distancesToGoal(floor);
  let { tile } = player;
  for (let step = 0; step < NEEDLE_STEPS; step++) {
    const way = wayDown(floor, toGoal, tile);
    if (way === undefined) return;
    const strength = (1 - step / (NEEDLE_STEPS + 1)) * (0.8 + 0.2 * Math.sin(seconds * 6 - step));
    const angle = Math.atan2(STEP_Y[way], STEP_X[way]);
    if (step > 0) paintArrow(context, `rgb(150 230 255 / ${strength})`, inPixels(centreOf(floor, tile)), angle, 5);
    tile = neighbour(tile, way, floor.width);
  }
}
