import { clamp } from '../../../core/numbers';
import { repeated } from '../rules/carving';
import { LANTERN_HOLDS, LOW_OIL } from '../rules/constants';
import { isSealed, opensStairs } from '../rules/floors';
import { centreOf, placeOf, type Point, rowOf } from '../rules/grid';
import { has, mostPanes } from '../rules/relics';
import { isHeard, isHungry } from '../rules/senses';
import type { DescentState } from '../rules/state';
import { box, type Context, glow, inPixels, type Tint } from './art/canvas';
import { paintArrow, STAIRS_TINT } from './art/landmarks';
import type { Window } from './lighting';
import { GLINTS, type Sprites } from './art/sprites';

// All of these paint in the picture's pixels, not the floor's.

const GAUGE = 90;
const MARGIN = 12;

export function paintGauge(context: Context, sprites: Sprites, state: DescentState, seconds: number): void {
  const { oil, picks, lures, panes, compass, relics } = state;
  const isLow = oil < LOW_OIL;
  const filled = Math.ceil(GAUGE * Math.min(1, oil / LANTERN_HOLDS));
  box(context, '#1a1220', 21, 8, GAUGE + 6, 11);
  box(context, '#8a6232', 22, 9, GAUGE + 4, 9);
  box(context, '#1a1220', 23, 10, GAUGE + 2, 5);
  box(context, isLow ? '#f0483c' : '#ff9c30', 24, 11, filled, 5);
  box(context, isLow ? '#ffa08c' : '#ffe08a', 24, 11, filled, 2);
  for (let mark = LOW_OIL; mark < LANTERN_HOLDS; mark += LOW_OIL) {
    box(context, '#1a1220', 24 + (GAUGE * mark) / LANTERN_HOLDS, 14, 1, 2);
  }
  glow(
    context,
    isLow ? '255 70 50' : '255 170 70',
    { x: 13, y: 13 },
    14,
    isLow ? 0.6 + 0.3 * Math.sin(seconds * 6) : 0.5,
  );
  sprites.draw(context, 'lantern', 13, 13);
  for (let pane = 0; pane < mostPanes(state); pane++)
    sprites.draw(context, pane < panes ? 'pane' : 'cracked', GAUGE + 36 + 10 * pane, 13);
  const tools = [...repeated('pick' as const, picks), ...repeated('lure' as const, lures)];
  const held = [...tools, ...repeated('compass' as const, Number(compass && !has(state, 'lodestone')))];
  held.forEach((tool, place) => sprites.draw(context, tool, 14 + 15 * place, 30));
  relics.forEach((relic, place) => sprites.draw(context, relic, 13, 47 + 14 * place));
}

/** Points from the edge to the stairs or their seals, and to each creature that is heard, where they are off screen. */
export function paintBearings(context: Context, state: DescentState, { left, top }: Window): void {
  const { floor } = state;
  const [halfWidth, halfHeight] = [context.canvas.width / 2, context.canvas.height / 2];
  const point = (place: Point, tint: Tint): void => {
    const { x, y } = inPixels(place);
    const [across, down] = [x - left - halfWidth, y - top - halfHeight];
    const beyond = Math.max(Math.abs(across) / (halfWidth - MARGIN), Math.abs(down) / (halfHeight - MARGIN));
    if (beyond <= 1) return;
    const at = { x: halfWidth + across / beyond, y: halfHeight + down / beyond };
    glow(context, tint, at, 30, 0.5);
    paintArrow(context, `rgb(${tint})`, at, Math.atan2(down, across), 7);
  };
  if (!isSealed(floor)) point(centreOf(floor, floor.stairs), STAIRS_TINT);
  for (const { kind, tile } of floor.finds.filter(opensStairs)) point(centreOf(floor, tile), GLINTS[kind]);
  for (const hunter of state.hunters) {
    if (hunter.species !== 'snapper' && isHungry(hunter) && isHeard(state, hunter))
      point(placeOf(floor, hunter), '255 90 110');
  }
}

/** The whole floor on parchment, in the top right corner. */
export function paintMap(context: Context, { floor, player, glimpse }: DescentState): void {
  const { width, height } = context.canvas;
  const side = clamp(Math.floor(Math.min((0.34 * width) / floor.width, (0.46 * height) / floor.height)), 2, 7);
  const [across, down] = [floor.width * side, floor.height * side];
  const [left, top] = [width - across - MARGIN, MARGIN];
  const mark = (tile: number, colour: string, swell = 0): void => {
    const [x, y] = [left + (tile % floor.width) * side, top + rowOf(floor, tile) * side];
    box(context, colour, x - swell, y - swell, side + 2 * swell, side + 2 * swell);
  };
  context.globalAlpha = Math.min(1, glimpse / 90);
  box(context, '#7a5a34', left - 5, top - 5, across + 10, down + 10);
  box(context, '#dcc592', left - 4, top - 4, across + 8, down + 8);
  floor.open.forEach((isOpen, tile) => isOpen || mark(tile, '#5c4026'));
  for (const { kind, tile } of floor.finds) {
    if (kind === 'coins') continue;
    mark(tile, '#1a1220', 1);
    mark(tile, `rgb(${GLINTS[kind]})`);
  }
  for (const [tile, colour] of [
    [floor.stairs, '#1f7fff'],
    [player.tile, '#e02828'],
  ] as const) {
    mark(tile, '#fff', 2);
    mark(tile, colour, 1);
  }
  context.globalAlpha = 1;
}

/** Red creeps in from the sides. `dread` is from 0 to 1. */
export function paintDread(context: Context, dread: number): void {
  const { width, height } = context.canvas;
  const depth = Math.round(width / 5);
  for (const [edge, inner] of [
    [0, depth],
    [width, width - depth],
  ] as const) {
    const gradient = context.createLinearGradient(edge, 0, inner, 0);
    gradient.addColorStop(0, `rgb(190 10 30 / ${0.42 * dread})`);
    gradient.addColorStop(1, 'rgb(190 10 30 / 0)');
    context.fillStyle = gradient;
    context.fillRect(Math.min(edge, inner), 0, depth, height);
  }
}
