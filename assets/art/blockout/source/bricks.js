import { drawBall, drawBrick } from '../../source/brick.js';
import { BLUE, GOLD, GREEN, INK, PURPLE, RED, STONE, WHITE, WOOD, mix, tone } from '../../source/palette.js';
import { cycle, range } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';

/** @import { Colour, Ramp } from '../../source/palette.js' */

export const BRICK_RAMPS = [GOLD, WOOD, RED, BLUE, PURPLE, GREEN];

/** @param {Ramp} ramp @param {Colour} haze @param {number} amount */
export const faded = (ramp, haze, amount) => ramp.map((colour) => mix(colour, haze, amount));

/** @param {Ramp} ramp */
export const looseBrick = (ramp) => drawBrick(ramp, 15, 7).padded().outlined();

export function drawPaddle() {
  const paddle = new Sprite(44, 7).draw(drawBrick(STONE, 42, 7), 1, 0).rect(0, 1, 44, 5, tone(GOLD, 1));
  paddle.draw(drawBrick(GOLD, 8, 7), 1, 0).draw(drawBrick(GOLD, 8, 7), 35, 0);
  return paddle
    .draw(drawBrick(STONE.slice(1), 26, 7), 9, 0)
    .padded()
    .outlined(INK);
}

/** A ball that flies to the upper right, with its tail. */
export function drawComet() {
  const comet = new Sprite(40).glow(29, 11, 11, tone(GOLD, 2), 0.12);
  for (const step of range(17)) {
    const radius = 1 + step * 0.2;
    comet.ellipse(3 + step * 1.6, 37 - step * 1.6, radius, radius, tone(GOLD, 1 + step / 6), 0.25 + step * 0.04);
  }
  return comet.draw(drawBall(8), 25, 7);
}

/** Two courses of bricks, which tile along the top of a panel. */
export function drawCoping() {
  const coping = new Sprite(72, 12).rect(0, 0, 72, 12, INK);
  for (const place of range(7)) {
    coping.draw(drawBrick(cycle(BRICK_RAMPS, place), 11, 5), place * 12, 0);
    coping.draw(drawBrick(cycle(BRICK_RAMPS, place + 3), 11, 5), place * 12 - 6, 6);
  }
  return coping;
}

/** A tile of dark joints and lit edges, which makes a wall of any colour under it. */
export function drawMasonry() {
  const tile = new Sprite(16);
  for (const [x, y] of /** @type {const} */ ([
    [0, 0],
    [-8, 8],
    [8, 8],
  ]))
    tile
      .rect(x, y + 7, 16, 1, INK, 0.4)
      .rect(x + 15, y, 1, 7, INK, 0.4)
      .rect(x, y, 15, 1, WHITE, 0.04);
  return tile;
}
