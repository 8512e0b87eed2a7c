import { Rectangle, Texture } from 'pixi.js';
import { DIRECTIONS, neighbour, STEP_X, STEP_Y } from '../../core/direction';
import { Surface } from '../../drawing/surface';
import type { Leg } from '../play';
import { directionBetween } from './pose';
import { TILE } from './sheet';
import type { Stage } from './stage';

/** Pointing up: `#` is its outline, and `o` its face. */
const ARROW = [
  '.....##.....',
  '....#oo#....',
  '...#oooo#...',
  '..#oooooo#..',
  '.#oooooooo#.',
  '#oooo##oooo#',
  '#ooo#..#ooo#',
  '#oo#....#oo#',
  '.##......##.',
];
const COLOURS: Readonly<Record<string, string>> = { '#': '#ffffff', o: '#5b21c9' };
/** Off the tile's centre line, so that a way out and the way back do not cover each other. */
const LANE = 5;
/** In tiles: how far along its step an arrow lies, and how far apart the signs of waits in a row are. */
const ALONG = 5 / 8;
const WAITS_APART = 0.44;
const FADE = 0.05;

/** One texture for each direction, to be drawn half-way between two tiles. */
export function drawHintArrows(): Texture[] {
  const { context, texture } = new Surface(4 * TILE, TILE);
  return DIRECTIONS.map((direction) => {
    context.resetTransform();
    context.translate((direction + 0.5) * TILE, TILE / 2);
    context.rotate((direction * Math.PI) / 2);
    ARROW.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        context.fillStyle = COLOURS[row[x]!] ?? 'transparent';
        context.fillRect(x - row.length / 2 + LANE, y - 4, 1, 1);
      }
    });
    return new Texture({ source: texture.source, frame: new Rectangle(direction * TILE, 0, TILE, TILE) });
  });
}

/** Later moves are fainter, which gives their order where the route crosses itself. */
export function placeHint(stage: Stage, hint: readonly Leg[], width: number): void {
  for (let move = hint.length - 1; move >= 0; move--) {
    const { from, entered, to } = hint[move]!;
    const alpha = 1 - move * FADE;
    const direction = directionBetween(from, entered, width);
    if (direction === undefined) {
      let earlier = 0;
      while (hint[move - earlier - 1]?.from === from && hint[move - earlier - 1]?.entered === from) earlier++;
      const x = (from % width) + earlier * WAITS_APART;
      stage.place(stage.textures.hintWait, x, Math.floor(from / width) - 0.66, alpha);
      continue;
    }
    for (let tile = from; tile !== entered; tile = neighbour(tile, direction, width)) {
      const x = (tile % width) + STEP_X[direction] * ALONG;
      const y = Math.floor(tile / width) + STEP_Y[direction] * ALONG;
      stage.place(stage.textures.hintArrows[direction]!, x, y, alpha);
    }
    if (to === entered) continue;
    for (const portal of [entered, to])
      stage.place(stage.textures.hintPortal, portal % width, Math.floor(portal / width), alpha);
  }
}
