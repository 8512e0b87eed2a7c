import { NIGHT, mix, tone } from '../../source/palette.js';
import { carve } from './carve.js';

/** @import { Colour, Ramp } from '../../source/palette.js' */
/** @import { Sprite } from '../../source/sprite.js' */
/** @import { Cell } from './carve.js' */
/** @typedef {(u: number, v: number) => boolean} Walls Whether a point of the ground, in cells, is under a wall. */
/** @typedef {(x: number, y: number, height: number) => Cell} Camera Where a pixel's ray is at a height. */

const THICKNESS = 0.25;
const HEIGHT = 0.375;
const RAY_STEPS = 24;

/** Halls are even, and the walls between them odd. @param {number} along */
const tileOf = (along) => 2 * Math.floor(along) - (along - Math.floor(along) < THICKNESS ? 1 : 0);

/** A maze that repeats for ever. @param {number} side @param {number} seed @returns {Walls} */
export function endlessMaze(side, seed) {
  const doors = new Set(carve(side, side, seed).passages.map(([[x, y], [toX, toY]]) => `${x + toX} ${y + toY}`));
  /** @param {number} along */
  const wrapped = (along) => ((tileOf(along) % (2 * side)) + 2 * side) % (2 * side);
  return (u, v) => {
    const [column, row] = [wrapped(u), wrapped(v)];
    return (column % 2 === 1 || row % 2 === 1) && !doors.has(`${column} ${row}`);
  };
}

/** @param {Walls} walls @param {Camera} camera @param {number} x @param {number} y */
function cast(walls, camera, x, y) {
  let [lastU] = camera(x, y, HEIGHT);
  for (let step = 0; step <= RAY_STEPS; step++) {
    const [u, v] = camera(x, y, HEIGHT * (1 - step / RAY_STEPS));
    if (walls(u, v)) return { face: step === 0 ? 'top' : walls(lastU, v) ? 'front' : 'side', depth: step / RAY_STEPS };
    lastU = u;
  }
  return { face: 'floor', depth: 1 };
}

/**
 * Walls with a lit rim, standing on a floor.
 * @param {Sprite} picture @param {Walls} walls @param {Camera} camera
 * @param {{ top: Ramp, sides?: Ramp, floor?: (u: number, v: number) => Colour }} look
 */
export function drawLabyrinth(picture, walls, camera, { top, sides = top, floor }) {
  /** @param {number} x @param {number} y */
  const isTop = (x, y) => walls(...camera(x, y, HEIGHT));
  return picture.each((x, y) => {
    const { face, depth } = cast(walls, camera, x, y);
    if (face === 'top') {
      const isEdge = !isTop(x, y - 1) || !isTop(x - 1, y) || !isTop(x + 1, y);
      picture.dot(x, y, tone(top, !isTop(x, y + 1) ? 3 : isEdge ? 2 : 1));
    } else if (face === 'floor') {
      picture.dot(x, y, floor?.(...camera(x, y, 0)) ?? mix(tone(sides, 0), NIGHT, 0.78));
    } else {
      const lit = mix(tone(sides, 0), tone(sides, 1), face === 'front' ? 0.4 : 0);
      picture.dot(x, y, mix(lit, NIGHT, Math.floor(depth * 3) * 0.16));
    }
  });
}
