import { cutGem, drawGlint } from '../../source/gem.js';
import { GOLD, INK, LEAF, PINK, WHITE, WOOD, tone } from '../../source/palette.js';
import { cycle, range } from '../../source/sequence.js';
import { Sprite, strip } from '../../source/sprite.js';

// Letter shapes at a third of their size; the corners are smoothed as they are enlarged.
const S = '.1111111 11111111 111...11 1111.... 1111111. .1111111 ....1111 11...111 11111111 1111111.';
const O = '..11111.. .1111111. 1111.1111 111...111 111...111 111...111 111...111 1111.1111 .1111111. ..11111..';
const L = '11111... .111.... .111.... .111.... .111.... .111.... .111.... .111..11 .1111111 11111111';
const N =
  '1111..1111 .111...11. .1111..11. .11111.11. .11111111. .11.11111. .11..1111. .11...111. .11...111. 1111..111.';
const G = '..1111111 .11111111 1111...11 111...... 111...... 111..1111 111...111 1111..111 .11111111 ..111111.';

/** Each letter, where it stands and the frame in which it arrives. */
const LETTERS = /** @type {const} */ ([
  [S, 66, 8, 0],
  [O, 95, 8, 0],
  [L, 34, 46, 1],
  [O, 62, 46, 1],
  [N, 93, 46, 2],
  [G, 126, 46, 2],
]);
const LEAF_SHAPE = '...554 .55443 554432 44332. 2.22..';

/** @param {string} grid */
function drawLetter(grid) {
  const blocks = Sprite.fromGrid(grid, GOLD).enlarged(3).padded(3);
  const face = blocks.blank();
  face.each((x, y) => {
    const filled = range(9).reduce((sum, at) => sum + blocks.alphaAt(x - 1 + (at % 3), y - 1 + Math.floor(at / 3)), 0);
    if (filled >= 5) face.dot(x, y, WHITE);
  });
  const letter = face.blank().padded(1);
  for (const drop of [3, 2, 1])
    letter.draw(face.silhouette(tone(drop === 3 ? WOOD : GOLD, drop === 3 ? 1 : 0)), drop > 1 ? 1 : 0, drop);
  face.each((x, y) => {
    const lit = !face.alphaAt(x, y - 1) || !face.alphaAt(x - 1, y);
    const shaded = !face.alphaAt(x, y + 1) || !face.alphaAt(x + 1, y) || !face.alphaAt(x, y + 2);
    const body = y + ((x + y) % 2) * 2 < 18 ? 3 : 2;
    letter.dot(x, y, tone(GOLD, lit ? 4 : shaded ? 1 : body), face.alphaAt(x, y));
  });
  return letter.outlined(INK);
}

/** The left vine, which creeps out from under the words and curls up beside them. @param {number} growth 0 to 1. */
function drawVine(growth) {
  const vine = new Sprite(192, 96);
  const leaf = Sprite.fromGrid(LEAF_SHAPE, LEAF);
  const controls = /** @type {const} */ ([
    [88, 87],
    [66, 92],
    [46, 82],
    [20, 90],
    [12, 64],
    [30, 46],
    [24, 26],
    [44, 14],
    [58, 28],
    [46, 38],
    [42, 28],
  ]);
  /** A quadratic B-spline through the control points. @param {number} at @param {0 | 1} axis */
  const along = (at, axis) => {
    const [start, t] = [Math.floor(at), at % 1];
    const weights = [(1 - t) ** 2 / 2, 0.5 + t * (1 - t), t ** 2 / 2];
    return Math.round(weights.reduce((sum, weight, index) => sum + weight * cycle(controls, start + index)[axis], 0));
  };
  const length = (controls.length - 2) * growth;
  for (let at = 0; at < length; at += 0.02) vine.rect(along(at, 0), along(at, 1) + 1, 2, 2, tone(LEAF, 3));
  for (let at = 0; at < length; at += 0.02) vine.dot(along(at, 0), along(at, 1) + 1, tone(LEAF, 4));
  for (let index = 0; index * 0.42 < Math.min(length, 7.2); index++) {
    const [x, y] = [along(index * 0.42, 0), along(index * 0.42, 1)];
    if (index % 2) vine.draw(leaf, x + 2, y - 3);
    else vine.draw(leaf.mirrored(), x - 6, y - 3);
    if (index % 5 === 4 && growth === 1) vine.draw(Sprite.fromGrid('.33. 3442 3422 .22.', PINK), x - 1, y);
  }
  return vine.outlined(tone(LEAF, 0));
}

/** @param {number} frame */
function drawLogo(frame) {
  const vine = drawVine(cycle([0, 0.15, 0.4, 0.7, 1, 1, 1], frame));
  const words = vine.blank();
  for (const [grid, x, y, arrival] of LETTERS) {
    if (frame < arrival) continue;
    const letter = drawLetter(grid);
    // A letter flashes a little above its place, then lands.
    if (frame === arrival) words.draw(letter.draw(letter.silhouette(tone(GOLD, 4)), 0, 0, 0.5), x - 1, y - 6);
    else words.draw(letter, x - 1, y - 3);
  }
  if (frame === 4 || frame === 5) {
    words.each((x, y) => {
      if (Math.abs(x + y * 0.6 - (frame === 4 ? 96 : 140)) < 6) words.dot(x, y, WHITE, words.alphaAt(x, y) * 0.6);
    });
  }
  const logo = vine.blank().draw(vine).draw(vine.mirrored()).draw(words);
  if (frame >= 3) logo.draw(cutGem(PINK), 88, 81);
  if (frame >= 3) drawGlint(logo, 101, 83, cycle([6, 4, 1, 2], frame - 3));
  if (frame >= 5) drawGlint(logo, 154, 47, frame === 5 ? 6 : 3);
  return frame === 6 ? drawGlint(logo, 71, 9, 4) : logo;
}

export function drawIntro() {
  return strip(range(7).map(drawLogo));
}
