import {
  BLUE,
  CYAN,
  GOLD,
  GREEN,
  INK,
  PINK,
  PURPLE,
  RED,
  SLATE,
  STONE,
  WHITE,
  WOOD,
  mix,
  tone,
} from '../../source/palette.js';
import { Sprite } from '../../source/sprite.js';

/** @import { Ramp } from '../../source/palette.js' */
/** @typedef {(x: number, y: number) => number} Shape How far a point lies inside, measured from the centre. */

const SIDE = 24;
const RIM = 2;

const LEGEND = {
  k: INK,
  w: WHITE,
  s: tone(STONE, 3),
  y: tone(GOLD, 3),
  o: tone(GOLD, 1),
  R: tone(RED, 3),
  r: tone(RED, 1),
  g: tone(GREEN, 2),
  G: tone(GREEN, 1),
  C: tone(CYAN, 2),
  c: tone(CYAN, 1),
  U: tone(BLUE, 2),
  u: tone(BLUE, 1),
  V: tone(PURPLE, 2),
  P: tone(PINK, 3),
  b: tone(WOOD, 3),
  B: tone(WOOD, 1),
};

// Each game's trophies have an outline of their own, so that they differ without colour vision.
/** @type {Shape} */
export const DISC = (x, y) => 11.2 - Math.hypot(x, y);
/** @type {Shape} */
export const SLAB = (x, y) => Math.min(11 - Math.abs(x), 10 - Math.abs(y), 19.5 - Math.abs(x) - Math.abs(y));
/** @type {Shape} */
export const OCTAGON = (x, y) => Math.min(11 - Math.abs(x), 11 - Math.abs(y), (16.5 - Math.abs(x) - Math.abs(y)) / 1.4);
/** @type {Shape} */
export const SHIELD = (x, y) => Math.min(10 - Math.abs(x), 11 + y, (11.6 - y - 0.062 * x * x) / (1 + Math.abs(x) / 20));

/** @param {Ramp} ramp @param {string} grid At most 12 pixels square. */
export function figure(ramp, grid) {
  return Sprite.fromGrid(grid, ramp, LEGEND).padded().outlined();
}

/** @param {{ shape: Shape, field: Ramp }} plaque @param {Sprite} emblem */
export function mount({ shape, field }, emblem) {
  const sprite = new Sprite(SIDE);
  sprite.each((left, top) => {
    const [x, y] = [left + 0.5 - SIDE / 2, top + 0.5 - SIDE / 2];
    const depth = shape(x, y);
    if (depth > RIM) sprite.dot(left, top, tone(field, depth < RIM + 1 ? 0 : Math.hypot(x, y) < 6.5 ? 2 : 1));
    else if (depth > 0) sprite.dot(left, top, tone(GOLD, (depth > 1 ? 1.9 : 2.5) - (x + y) / 11));
  });
  return sprite.outlined().draw(emblem, Math.floor((SIDE - emblem.width) / 2), Math.floor((SIDE - emblem.height) / 2));
}

/** How a trophy looks until it is earned. @param {Sprite} trophy */
export function inStone(trophy) {
  const copy = trophy.blank();
  return copy.each((x, y) => {
    const colour = trophy.colourAt(x, y);
    const light = (0.3 * (colour >> 16) + 0.6 * ((colour >> 8) & 255) + 0.1 * (colour & 255)) / 255;
    copy.dot(x, y, mix(0x0e0c18, tone(SLATE, 3), light), trophy.alphaAt(x, y));
  });
}
