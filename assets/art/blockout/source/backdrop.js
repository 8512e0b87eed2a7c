import { drawBrick } from '../../source/brick.js';
import { GOLD, NIGHT, PINK, mix, tone } from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { nightSky } from '../../source/sky.js';
import { BRICK_RAMPS, faded } from './bricks.js';

/** @import { Sprite } from '../../source/sprite.js' */

const HORIZON = 196;
const HAZE = 0x35173c;
const RANKS = 7;

/** @param {Sprite} picture */
function drawSun(picture) {
  picture.glow(240, HORIZON, 150, 0xa03050, 0.05);
  picture.each((x, y) => {
    const above = HORIZON - y;
    if (above > 0 && Math.hypot(x - 240, above - 8) < 52 && above % 8 >= 4 - above / 10)
      picture.dot(x, y, mix(0x6a1f45, 0x8a4426, Math.floor(above / 8) / 7));
  });
}

/** @param {Sprite} picture */
function drawFloor(picture) {
  picture.each((x, y) => {
    const below = y - HORIZON;
    if (below < 0) return;
    const lane = (/** @type {number} */ across) => Math.floor((across - 239.5) / (below + 8) / 0.7);
    const course = (/** @type {number} */ down) => Math.floor(420 / (down + 14));
    const isLine = lane(x) !== lane(x + 1) || course(below) !== course(below + 1);
    picture.dot(x, y, mix(HAZE, NIGHT, Math.min(0.9, 0.3 + Math.floor(below / 8) * 0.1)));
    if (isLine) picture.dot(x, y, tone(below ? PINK : GOLD, 1), 0.22);
  });
}

/** A broken wall on each side, which is smaller and hazier the higher its rank. @param {Sprite} picture @param {number} rank */
function drawWalls(picture, rank) {
  const roll = dice(rank + 20);
  const scale = 1 / (1 + rank * 0.3);
  const [width, height] = [Math.round(22 * scale), Math.round(11 * scale)];
  const foot = Math.round(HORIZON + 62 * scale - 8);
  for (const side of [-1, 1]) {
    for (const column of range(3 + rank)) {
      const left = Math.round(240 + side * 196 * scale) + side * column * width - (side < 0 ? width : 0);
      for (const row of range(rank === 0 ? roll(4, 7) + column * 5 : roll(9, 13) + Math.min(column, 4) * 2)) {
        const colours = faded(cycle(BRICK_RAMPS, 35 - row), NIGHT, rank === 0 ? 0.45 : 0.62);
        const ramp = faded(colours, HAZE, (rank / RANKS) * 0.85);
        picture.rect(left, foot - (row + 1) * height, width, height, mix(tone(ramp, 0), NIGHT, 0.3));
        picture.draw(drawBrick(ramp, width - 1, height - 1), left, foot - (row + 1) * height);
      }
    }
  }
}

/** A canyon of walls, with the sun going down at its end. */
export function drawBackdrop() {
  const picture = nightSky([0x090818, 0x110c26, 0x1c1134, HAZE, 0x4a1c40], HORIZON);
  drawSun(picture);
  drawFloor(picture);
  for (const rank of range(RANKS).reverse()) drawWalls(picture, rank);
  return picture;
}
