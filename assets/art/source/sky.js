import { drawGlint } from './gem.js';
import { WHITE, mix, tone } from './palette.js';
import { dice } from './sequence.js';
import { Sprite } from './sprite.js';

/**
 * The beginning of a backdrop: dithered bands down to the horizon, and stars.
 * @param {import('./palette.js').Ramp} bands From the top. @param {number} horizon
 */
export function nightSky(bands, horizon, width = 480, height = 270) {
  const sky = new Sprite(width, height);
  sky.each((x, y) => {
    const level = Math.floor((y / horizon) * (bands.length - 1) * 3 + ((x + y) % 2) * 0.5) / 3;
    sky.dot(x, y, mix(tone(bands, Math.floor(level)), tone(bands, Math.ceil(level)), level % 1));
  });
  const roll = dice(horizon);
  for (let star = 0; star < width / 3; star++) {
    const y = roll(0, horizon);
    sky.dot(roll(0, width), y, WHITE, (roll(2, 7) / 10) * (1 - y / horizon));
  }
  return sky;
}

export function drawStar() {
  return drawGlint(new Sprite(7), 3, 3, 3, 0xb9c4ff);
}
