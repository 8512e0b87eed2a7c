import { drawBall, drawBrick } from '../../source/brick.js';
import { BLUE, GOLD, GREEN, INK, PURPLE, RED, STONE, WOOD, mix, tone } from '../../source/palette.js';
import { range } from '../../source/sequence.js';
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
