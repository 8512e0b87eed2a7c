import { blankModePicture, vignette } from '../../source/card.js';
import { cutGem, drawGlint } from '../../source/gem.js';
import {
  BLUE,
  CYAN,
  GOLD,
  GREEN,
  INK,
  MAPLE,
  mix,
  NIGHT,
  PINK,
  PURPLE,
  RED,
  SANDSTONE,
  SLATE,
  STONE,
  tone,
} from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';
import * as figures from './figures.js';
import { drawLabyrinth, endlessMaze } from './labyrinth.js';

/** @import { Colour, Ramp } from '../../source/palette.js' */

/** Isometric. @type {import('./labyrinth.js').Camera} */
function camera(x, y, height) {
  const [across, down] = [(x - 71.5) / 32, (y - 47.5 + height * 16) / 16];
  return [down + across, down - across];
}

/**
 * A maze, with a clearing in the middle for whoever is in the picture.
 * @param {number} seed @param {Parameters<typeof drawLabyrinth>[3]} look
 */
function stage(seed, look, isCleared = true) {
  const maze = endlessMaze(16, seed);
  /** @param {number} u @param {number} v */
  const inClearing = (u, v) => isCleared && u >= -0.75 && u < 3 && v >= -0.75 && v < 3;
  const picture = drawLabyrinth(blankModePicture(), (u, v) => !inClearing(u, v) && maze(u + 8, v + 8), camera, look);
  return vignette(picture, 0.13);
}

/** Stands a figure in a pool of light. @param {Sprite} picture @param {Sprite} figure @param {number} x @param {number} y @param {Ramp} light */
function stand(picture, figure, x, y, light) {
  picture.glow(x, y - figure.height / 2, figure.height * 0.95, tone(light, 2), 0.075);
  picture.ellipse(x, y - 1, figure.width * 0.5, 4, INK, 0.6);
  return picture.draw(figure, x - (figure.width >> 1), y - figure.height);
}

/** The streak behind something that runs to the upper right. @param {Sprite} picture @param {number} x @param {number} y @param {Ramp} ramp */
function streak(picture, x, y, ramp) {
  for (const back of range(22).reverse())
    picture.ellipse(x - back * 2, y + back, 8 - back * 0.3, 8 - back * 0.3, tone(ramp, 2.6 - back / 12), 0.4);
  return picture;
}

/** Hides all that is far from a point. @param {Sprite} picture @param {number} x @param {number} y @param {Colour} colour */
function shroud(picture, x, y, colour) {
  return picture.each((across, down) => {
    const bands = Math.floor(Math.hypot(across - x, (down - y) * 1.4) / 9 - 2.6 + ((across + down) % 2) * 0.4);
    picture.dot(across, down, colour, Math.min(0.9, bands * 0.17));
  });
}

/** @param {number} seed */
function fogged(seed) {
  const picture = shroud(stage(seed, { top: CYAN }), 72, 58, tone(SLATE, 0));
  const roll = dice(seed);
  for (const wisp of range(26))
    picture.ellipse(roll(0, 144), wisp % 2 ? roll(0, 30) : roll(80, 96), roll(14, 30), roll(2, 5), tone(SLATE, 4), 0.1);
  return picture;
}

/** @param {Ramp} ramp */
const largeBot = (ramp) => figures.drawBot(ramp).enlarged(2);

function solo() {
  const picture = stand(stage(3, { top: CYAN }), figures.drawGate(), 98, 52, GREEN);
  stand(streak(picture, 60, 58, PINK), figures.drawRunner(), 62, 70, PINK);
  return drawGlint(drawGlint(picture, 112, 20, 3), 82, 28, 2, tone(GREEN, 3));
}

function descent() {
  const flags = (/** @type {number} */ u, /** @type {number} */ v) =>
    mix(tone(SANDSTONE, 0), INK, (Math.floor(u * 2) + Math.floor(v * 2)) % 2 ? 0.1 : 0.35);
  const picture = shroud(stage(9, { top: SANDSTONE, floor: flags }), 70, 56, 0x070510);
  stand(picture, figures.drawChest(), 96, 72, GOLD).draw(cutGem(PINK), 66, 72);
  stand(picture, figures.drawExplorer().enlarged(2), 62, 68, GOLD).glow(73, 54, 20, tone(GOLD, 3), 0.08);
  picture.ellipse(119, 24, 14, 11, 0x030208, 0.85).glow(119, 22, 15, tone(RED, 2), 0.06);
  for (const row of range(3))
    picture
      .rect(111, 20 + row, 2 + row * 2, 1, tone(RED, 3))
      .rect(126 - row * 2, 20 + row, 2 + row * 2, 1, tone(RED, 3));
  return drawGlint(picture, 103, 59, 2);
}

function key() {
  const picture = stage(5, { top: PURPLE }).ellipse(72, 72, 24, 4, INK, 0.6).glow(72, 48, 40, tone(GOLD, 2), 0.09);
  picture.draw(figures.drawKey().enlarged(2), 44, 36);
  return drawGlint(drawGlint(picture, 50, 35, 4), 104, 40, 2, tone(GOLD, 4));
}

function versus() {
  return stand(stand(fogged(7), figures.drawRunner(), 50, 70, PINK), largeBot(PURPLE).mirrored(), 94, 70, PURPLE);
}

function race() {
  const picture = stand(stage(11, { top: MAPLE.slice(2) }), figures.drawFlag(), 116, 52, GOLD);
  stand(streak(picture, 48, 46, BLUE), largeBot(BLUE), 52, 60, BLUE);
  return stand(streak(picture, 82, 66, RED), largeBot(RED), 86, 80, RED);
}

function tournament() {
  const picture = stage(13, { top: BLUE });
  [BLUE, GOLD, RED].forEach((ramp, place) => {
    const [left, top] = [30 + place * 28, cycle([66, 56, 71], place)];
    picture.rect(left - 1, top - 1, 30, 85 - top, INK).rect(left, top, 28, 83 - top, tone(SLATE, 2));
    picture.rect(left, top, 28, 3, tone(SLATE, 4)).rect(left, top + 3, 28, 1, tone(SLATE, 1));
    drawGlint(picture, left + 14, top + 7, 2, tone(ramp, 3));
    stand(picture, ramp === GOLD ? figures.drawCup().enlarged(2) : figures.drawBot(ramp), left + 14, top + 1, ramp);
  });
  const roll = dice(2);
  for (const scrap of range(36))
    picture.rect(roll(14, 130), roll(4, 50), 2, 1 + (scrap % 2), tone(cycle([GOLD, PINK, GREEN], scrap), 3));
  return picture;
}

function study() {
  const wave = (/** @type {number} */ u, /** @type {number} */ v) => {
    const ramp = [GOLD, GOLD, RED, PINK, PURPLE, BLUE][Math.abs(Math.floor(u)) + Math.abs(Math.floor(v))];
    return ramp ? tone(ramp, 2) : NIGHT;
  };
  return stage(17, { top: SLATE, floor: wave }, false).draw(figures.drawLens(), 48, 22);
}

function lab() {
  const circuit = (/** @type {number} */ u, /** @type {number} */ v) =>
    mix(tone(GREEN, 0), NIGHT, (u + 8) % 0.5 < 0.07 || (v + 8) % 0.5 < 0.07 ? 0.1 : 0.7);
  const picture = stand(stage(19, { top: GREEN, floor: circuit }), largeBot(STONE), 54, 72, CYAN);
  stand(picture, figures.drawFlask().enlarged(2), 92, 72, GREEN);
  for (const bubble of range(3))
    picture.ball(92 + (bubble % 2) * 6, 37 - bubble * 8, 2 + bubble, 2 + bubble, GREEN.slice(2));
  return picture;
}

function workshop() {
  const picture = stand(stage(37, { top: GREEN }), largeBot(GOLD), 50, 66, GOLD);
  return drawGlint(stand(picture, figures.drawMouse().enlarged(2), 92, 78, CYAN), 100, 30, 3, tone(GREEN, 3));
}

/** A blueprint, with a pencil on it. */
function editor() {
  const grid = (/** @type {number} */ u, /** @type {number} */ v) =>
    mix(tone(BLUE, 1), tone(BLUE, 3), (u + 8) % 0.5 < 0.07 || (v + 8) % 0.5 < 0.07 ? 0.5 : 0);
  const picture = stage(41, { top: STONE.slice(2), floor: grid }).ellipse(74, 70, 22, 4, INK, 0.5);
  for (const isOutline of [true, false]) {
    for (const along of range(44)) {
      const ramp = along < 4 ? SLATE : along < 11 ? SANDSTONE : along < 35 ? GOLD : along < 38 ? STONE : PINK;
      const half = Math.min(6, 1 + (along >> 1));
      const [x, y] = [56 + along, 68 - along];
      if (isOutline) picture.rect(x - half - 2, y - 1, 2 * half + 4, 3, INK);
      else picture.rect(x - half, y, half, 1, tone(ramp, 3)).rect(x, y, half, 1, tone(ramp, 2));
    }
  }
  return drawGlint(picture, 48, 66, 3);
}

/** In the colours of a real contest: white walls with red tops, on black. */
function library() {
  const picture = stage(23, { top: RED.slice(1), sides: STONE.slice(3), floor: () => 0x15151d });
  return stand(picture, figures.drawMouse().enlarged(2), 72, 72, CYAN);
}

/** Three runners after the one with the lantern. */
function tag() {
  const picture = stage(37, { top: PURPLE }).glow(92, 40, 46, tone(GOLD, 2), 0.07);
  stand(streak(picture, 30, 44, GREEN), figures.drawRunner(GREEN), 32, 56, GREEN);
  stand(streak(picture, 86, 42, RED), figures.drawRunner(RED), 88, 54, GOLD);
  stand(streak(picture, 52, 62, BLUE), figures.drawRunner(BLUE), 54, 74, BLUE);
  stand(streak(picture, 84, 74, PINK), figures.drawRunner(PINK), 86, 86, PINK);
  const lantern = Sprite.fromGrid('..111.. .1...1. .11111. 1233321 1334331 1344431 1344431 1233321 .11111.', GOLD);
  picture.glow(106, 30, 20, tone(GOLD, 3), 0.12).draw(lantern.padded().outlined().enlarged(2), 97, 18);
  return drawGlint(drawGlint(picture, 122, 16, 3), 92, 14, 2, tone(GOLD, 4));
}

export function drawModes() {
  const pictures = { solo, descent, key, versus, race, tournament, study, lab, library, workshop, editor, tag };
  return Object.fromEntries(Object.entries(pictures).map(([name, draw]) => [`mode-${name}.png`, draw()]));
}
