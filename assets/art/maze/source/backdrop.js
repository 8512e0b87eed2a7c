import { CYAN, GREEN, NIGHT, PINK, PURPLE, SLATE, mix, tone } from '../../source/palette.js';
import { dice } from '../../source/sequence.js';
import { nightSky } from '../../source/sky.js';
import { drawGate } from './figures.js';
import { drawLabyrinth, endlessMaze } from './labyrinth.js';

/** @import { Sprite } from '../../source/sprite.js' */

const HORIZON = 92;
const HAZE = 0x123650;
const [EYE_HEIGHT, FOCUS] = [4.4, 260];
/** Rows of cells that are open from side to side. The page's runners hurry along them. */
const AVENUES = new Set([7, 10]);

/** @type {import('./labyrinth.js').Camera} */
function camera(x, y, height) {
  const distance = ((EYE_HEIGHT - height) * FOCUS) / Math.max(1, y - HORIZON + 14);
  return [((x - 239.5) * distance) / FOCUS, distance];
}

/** @param {Sprite} picture */
function drawTowers(picture) {
  const roll = dice(8);
  for (let left = -4; left < picture.width; left += roll(7, 17)) {
    const [width, height] = [roll(7, 15), roll(3, 9) + Math.round((Math.abs(left - 240) / 240) * roll(0, 26))];
    picture.rect(left, HORIZON - height, width, height, mix(HAZE, NIGHT, roll(3, 6) / 10));
    picture.rect(left, HORIZON - height, width, 1, tone(roll(0, 3) ? CYAN : PINK, 1), 0.7);
    for (let y = HORIZON - height + 3; y < HORIZON - 2; y += 3)
      picture.dot(left + roll(1, width - 2), y, tone(CYAN, 2), 0.45);
  }
}

/** A labyrinth that runs to the horizon, where its exit shines. */
export function drawBackdrop() {
  const picture = nightSky([0x070a16, 0x0c1128, 0x171640, 0x1c2450, HAZE], HORIZON);
  picture.glow(62, 50, 40, tone(PURPLE, 2), 0.05).ball(62, 50, 15, 15, SLATE.slice(0, 4));
  drawTowers(picture);
  const maze = endlessMaze(48, 6);
  const ground = drawLabyrinth(
    picture.blank(),
    (u, v) => !(AVENUES.has(Math.floor(v)) && v % 1 >= 0.25) && maze(u + 24, v),
    camera,
    { top: CYAN },
  );
  picture.each((x, y) => {
    if (y < HORIZON) return;
    const dither = ((x + y) % 2) * 0.5;
    // Dim enough for text to stand on, most of all in the middle.
    const dimmed = mix(ground.colourAt(x, y), NIGHT, 0.74 - Math.floor(Math.abs(x - 240) / 30 + dither) * 0.03);
    picture.dot(x, y, mix(dimmed, HAZE, Math.max(0, 1 - Math.floor((y - HORIZON) / 6 + dither) / 11)));
  });
  for (const width of [22, 14, 6]) picture.rect(425 - width / 2, 0, width, HORIZON, tone(GREEN, 2), 0.07);
  return picture.glow(425, HORIZON - 6, 44, tone(GREEN, 2), 0.06).draw(drawGate(), 412, HORIZON - 24, 0.85);
}
