import { blankCard, vignette } from '../../source/card.js';
import { drawGlint } from '../../source/gem.js';
import { CYAN, GOLD, GREEN, NIGHT, WHITE, mix, tone } from '../../source/palette.js';
import { cycle } from '../../source/sequence.js';
import { carve } from './carve.js';

/** @import { Sprite } from '../../source/sprite.js' */
/** @import { Cell } from './carve.js' */

const [COLUMNS, ROWS, PITCH] = [13, 10, 16];
/** @type {Cell} */
const START = [2, 7];
/** @type {Cell} */
const EXIT = [9, 3];
/** Gives a winding route that stays clear of the edges, where the card may be cropped. */
const SEED = 833;

/** The pixel at the middle of a cell; the outer cells hang over the card's edges. @param {Cell} cell @returns {Cell} */
const centreOf = ([x, y]) => [x * PITCH, y * PITCH];

/** Every pixel of the line through the middles of these cells. @param {Cell[]} cells @returns {Cell[]} */
function pixelsAlong(cells) {
  return cells.slice(1).flatMap((cell, index) => {
    const [[x, y], [toX, toY]] = [centreOf(cycle(cells, index)), centreOf(cell)];
    return Array.from(
      { length: PITCH + 1 },
      (_, step) => /** @type {Cell} */ ([x + Math.sign(toX - x) * step, y + Math.sign(toY - y) * step]),
    );
  });
}

/** @param {Sprite} card @param {[Cell, Cell][]} passages */
function drawWalls(card, passages) {
  const floor = card.blank();
  for (const [x, y] of passages.flatMap(pixelsAlong)) floor.rect(x - 7, y - 7, 14, 14, WHITE);
  const walls = card.blank();
  walls.each((x, y) => walls.dot(x, y, tone(CYAN, 2), 1 - floor.alphaAt(x, y)));
  const halo = walls.outlined(tone(CYAN, 2)).outlined(tone(CYAN, 2));
  card.draw(halo, 0, 1, 0.1).draw(halo.outlined(tone(CYAN, 2)), 0, 1, 0.05);
  card
    .draw(walls.silhouette(tone(CYAN, 0)), 0, 3)
    .draw(walls.silhouette(tone(CYAN, 1)), 0, 1)
    .draw(walls);
  walls.each((x, y) => card.dot(x, y, tone(CYAN, 3), walls.alphaAt(x, y) * (1 - walls.alphaAt(x, y - 1))));
}

export function drawCard() {
  const { passages, route } = carve(COLUMNS, ROWS, SEED, START, EXIT);
  const card = blankCard().rect(0, 0, 192, 144, mix(NIGHT, tone(CYAN, 0), 0.15));
  drawWalls(card, passages);
  vignette(card, 0.17);
  const trail = pixelsAlong(route.slice(0, -3));
  trail.forEach(([x, y], index) => {
    const heat = index / trail.length;
    card
      .rect(x - 2, y - 1, 4, 4, tone(GOLD, 1), heat * 0.1)
      .rect(x - 1, y, 2, 2, tone(GOLD, 1 + heat * 2.4), 0.1 + heat * 0.8);
  });
  const [runnerX, runnerY] = cycle(trail, trail.length - 1);
  card.glow(runnerX, runnerY + 1, 17, tone(GOLD, 2), 0.12).ellipse(runnerX, runnerY + 1, 5, 5, tone(GOLD, 2));
  card.ellipse(runnerX, runnerY + 1, 4, 4, tone(GOLD, 3)).ellipse(runnerX - 0.5, runnerY + 0.5, 2.8, 2.8, WHITE);
  const [exitX, exitY] = centreOf(EXIT);
  card.glow(exitX, exitY + 1, 21, tone(GREEN, 2), 0.12);
  [2, 0, 3, 1, 4].forEach((level, ring) =>
    card.rect(exitX - 5 + ring, exitY - 4 + ring, 10 - ring * 2, 10 - ring * 2, tone(GREEN, level)),
  );
  return drawGlint(card, exitX + 5, exitY - 5, 3);
}
