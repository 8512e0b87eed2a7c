import { STONE, WHITE, tone } from './palette.js';
import { Sprite } from './sprite.js';

/** A bevelled brick. @param {import('./palette.js').Ramp} ramp @param {number} width @param {number} height */
export function drawBrick(ramp, width, height) {
  const brick = new Sprite(width, height).rect(0, 0, width, height, tone(ramp, 1));
  brick.rect(0, 0, width - 1, height - 1, tone(ramp, 3)).rect(1, 1, width - 2, height - 2, tone(ramp, 2));
  if (height > 5) brick.rect(2, 2, 3, 1, tone(ramp, 4)).rect(1, height - 2, width - 2, 1, tone(ramp, 1), 0.45);
  return brick;
}

/** @param {number} size */
export function drawBall(size) {
  const radius = size / 2;
  const ball = new Sprite(size).ellipse(radius, radius, radius, radius, tone(STONE, 3));
  return ball.ellipse(radius - 0.5, radius - 0.5, radius - 0.6, radius - 0.6, WHITE);
}
