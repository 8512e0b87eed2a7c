import { BLUE, CYAN, GOLD, GREEN, mix, NIGHT, PINK, PURPLE, RED, tone } from '../../source/palette.js';
import { Sprite, strip } from '../../source/sprite.js';

/** @import { Ramp } from '../../source/palette.js' */

const [WIDTH, HEIGHT, FLOOR] = [480, 270, 206];
const NEON = [GREEN, GOLD, CYAN, PINK, PURPLE, RED, BLUE];
/** Text stands over the hall, so all of it is this much darker than it is drawn. */
const GLOOM = 0.22;

/** From 0 to 1, and always the same for a place. @param {number} x @param {number} y */
function noise(x, y) {
  return (Math.imul(Math.imul(x + 7, 73_856_093) ^ Math.imul(y + 3, 19_349_663), 2_654_435_761) >>> 8) / 2 ** 24;
}

/** @param {number} index */
function neon(index) {
  return NEON[index % NEON.length] ?? GREEN;
}

/** @param {Sprite} hall */
function drawWall(hall) {
  hall.rect(0, 0, WIDTH, FLOOR, 0x14122b);
  for (let row = 0; row * 8 < FLOOR; row++) {
    for (let left = -(row % 2) * 10; left < WIDTH; left += 20) {
      const shade = mix(0x1e1a3e, 0x2c2452, noise(left, row));
      hall.rect(left, row * 8, 19, 7, shade).rect(left, row * 8, 19, 1, 0x3a3068, 0.45);
    }
  }
  for (let band = 1; band <= 5; band++) hall.rect(0, 84 - band * 5, WIDTH, band * 10, tone(PINK, 1), 0.045);
  hall.rect(0, 83, WIDTH, 3, tone(PINK, 1), 0.25).rect(0, 84, WIDTH, 1, tone(PINK, 1), 0.6);
  hall.rect(0, FLOOR - 6, WIDTH, 6, 0x0d0b1e).rect(0, FLOOR - 6, WIDTH, 1, 0x3a3068);
}

/** The carpet of every arcade: stars, rings and zigzags, flatter with the distance. @param {Sprite} hall */
function drawCarpet(hall) {
  hall.rect(0, FLOOR, WIDTH, HEIGHT - FLOOR, 0x141638);
  for (let row = 0, y = FLOOR + 4; y < HEIGHT; y += 6 + 2 * row++) {
    const [gap, size] = [20 + row * 4, 1 + (row >> 1)];
    for (let column = -13; column <= 13; column++) {
      const x = Math.round(WIDTH / 2 + (column + (row % 2) / 2) * gap);
      const colour = tone(neon(Math.floor(noise(column, row) * 7)), 1);
      const shape = Math.floor(noise(row, column) * 3);
      if (shape === 0) hall.rect(x - size, y, 2 * size + 1, 1, colour).rect(x, y - (size >> 1), 1, size | 1, colour);
      if (shape === 1) hall.ellipse(x, y, size + 2, size / 2 + 1, colour).ellipse(x, y, size + 1, size / 2, 0x141638);
      if (shape === 2) for (let step = -size - 1; step <= size + 1; step++) hall.dot(x + step, y + (step & 1), colour);
    }
  }
}

/** What a cabinet's screen shows: bricks, a maze or a field of gems. @param {number} index @param {Ramp} ramp */
function attractScreen(index, ramp) {
  const screen = new Sprite(26, 22).rect(0, 0, 26, 22, 0x060814);
  if (index % 3 === 0) {
    for (let brick = 0; brick < 18; brick++) {
      const row = Math.floor(brick / 6);
      if (noise(brick, index) > 0.2) screen.rect(1 + (brick % 6) * 4, 2 + row * 3, 3, 2, tone(neon(index + row), 2));
    }
    return screen.rect(9, 19, 8, 1, 0xffffff).dot(15, 14, 0xffffff);
  }
  return screen.each((x, y) => {
    const isWall = x % 4 === 1 && y % 4 === 1;
    if (index % 3 === 2 && isWall && noise(x + index, y) > 0.55) screen.rect(x, y, 2, 2, tone(ramp, 3));
    if (index % 3 !== 1 || !isWall) return;
    if (noise(x + index, y) > 0.5) screen.rect(x, y, 5, 1, tone(ramp, 2));
    else screen.rect(x, y, 1, 5, tone(ramp, 2));
  });
}

/** @param {number} index */
function cabinet(index) {
  const ramp = neon(index);
  const body = new Sprite(42, 96).rect(1, 0, 40, 96, tone(ramp, 0)).rect(4, 0, 34, 96, 0x1b1833);
  body.rect(1, 0, 1, 96, tone(ramp, 1)).rect(3, 2, 36, 12, tone(ramp, 1)).rect(4, 3, 34, 10, tone(ramp, 2));
  for (let letter = 0; letter < 5; letter++)
    body.rect(9 + letter * 5, 6, 4, 3 + Math.round(noise(letter, index)), tone(ramp, 4));
  body.rect(6, 18, 30, 26, 0x0a0918).draw(attractScreen(index, ramp), 8, 20);
  body.rect(0, 49, 42, 7, tone(ramp, 1)).rect(0, 56, 42, 4, tone(ramp, 0)).rect(0, 49, 42, 1, tone(ramp, 2));
  body.rect(11, 47, 1, 6, 0xc8c8dc).rect(10, 45, 3, 3, tone(RED, 2));
  for (let button = 0; button < 3; button++) body.rect(22 + button * 5, 51, 3, 2, tone(neon(index + button + 1), 3));
  body.rect(13, 68, 16, 18, 0x0f0d20).rect(16, 72, 3, 5, tone(RED, 2)).rect(23, 72, 3, 5, tone(RED, 2));
  return body.rect(1, 92, 40, 4, 0x0a0918);
}

function drawHall() {
  const hall = new Sprite(WIDTH, HEIGHT);
  drawWall(hall);
  drawCarpet(hall);
  for (let index = 0; index < 9; index++) {
    const left = 3 + index * 54;
    hall.glow(left + 21, 140, 40, tone(neon(index), 1), 0.05);
    hall.ellipse(left + 21, FLOOR + 14, 27, 8, tone(neon(index), 1), 0.22).draw(cabinet(index), left, FLOOR - 86);
  }
  return hall.each((x, y) => {
    // Darkest in the middle, where a screen's content stands.
    const band = Math.floor((1 - Math.abs((2 * x) / WIDTH - 1)) * 5 + ((x + y) % 2) * 0.3);
    hall.dot(x, y, NIGHT, GLOOM + Math.min(band, 3) * 0.16);
  });
}

/** One swag of a string of bulbs, in three frames that chase each other. */
function drawLights() {
  const frames = [0, 1, 2].map((frame) => {
    const swag = new Sprite(72, 18);
    const sag = (/** @type {number} */ x) => Math.round(9 * Math.sin((Math.PI * x) / 72));
    for (let x = 0; x < 72; x++) swag.dot(x, sag(x), 0x2c2452);
    for (let bulb = 0; bulb < 6; bulb++) {
      const [x, isLit] = [5 + bulb * 12, bulb % 3 === frame];
      if (isLit) swag.glow(x + 1, sag(x) + 3, 5, tone(neon(bulb), 2), 0.07);
      swag.rect(x, sag(x) + 1, 2, 3, tone(neon(bulb), isLit ? 2 : 0));
    }
    return swag.turned();
  });
  return strip(frames).turned().turned().turned();
}

export function drawFiles() {
  return { 'hall.png': drawHall(), 'lights.png': drawLights() };
}
