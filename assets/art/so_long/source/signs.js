import { drawGlint } from '../../source/gem.js';
import { CYAN, GOLD, PURPLE, RED, SAND, WHITE, WOOD, tone } from '../../source/palette.js';
import { cycle } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';

/** @import { Facing } from './hero.js' */

/** The tile that an enemy will step on: its corners, and a dart where the enemy comes in. @param {Facing} heading */
export function drawThreat(heading) {
  const corner = Sprite.fromGrid('2222 2... 2... 2...', RED);
  const dart = Sprite.fromGrid('3... 33.. 332. 3222 3222 222. 22.. 2...', RED);
  let tile = new Sprite();
  for (let side = 0; side < 4; side++) tile = tile.draw(corner, 3, 3).turned();
  tile.draw(dart, 3, 12);
  for (let turns = ['right', 'down', 'left', 'up'].indexOf(heading); turns > 0; turns--) tile = tile.turned();
  return new Sprite().draw(tile.outlined(tone(GOLD, 4)), 0, 0, 0.92);
}

/** An hourglass in a bubble, to float over the hero. @param {number} frame */
export function drawWaiting(frame) {
  const bubble = new Sprite().rect(10, 9, 13, 13, WHITE).rect(11, 8, 11, 15, WHITE).rect(11, 23, 3, 1, WHITE);
  const sand = cycle(
    [
      '.sssss. ..sss.. ...s... ..ggg.. .ggggg.',
      '.ggggg. ..sss.. ...s... ..gsg.. .gsssg.',
      '.ggggg. ..ggg.. ...g... ..sss.. .sssss.',
    ],
    Math.floor(frame / 2),
  ).split(' ');
  const rows = [sand[0], ...sand, sand[4]].join(' ');
  const glass = Sprite.fromGrid(rows, WOOD, { s: tone(GOLD, 2), g: tone(CYAN, 3) });
  bubble.dot(11, 24, WHITE).draw(glass.padded().outlined(), 12, 11);
  return bubble.rect(13, 10, 7, 2, tone(WOOD, 1)).rect(13, 19, 7, 2, tone(WOOD, 1)).outlined();
}

/** Stars that circle a caught hero's head. @param {number} frame */
export function drawDizziness(frame) {
  const stars = new Sprite();
  for (let star = 0; star < 3; star++) {
    const angle = ((star + frame / 6) * Math.PI * 2) / 3;
    const [x, y] = [Math.round(16 + Math.cos(angle) * 11), Math.round(7 + Math.sin(angle) * 3.5)];
    drawGlint(stars.rect(x - 1, y - 1, 3, 3, tone(GOLD, 2)), x, y, 2, tone(GOLD, 3));
  }
  return stars.outlined();
}

/** The blow that catches the hero. @param {number} frame */
export function drawImpact(frame) {
  const burst = new Sprite();
  const [outer, hollow] = [cycle([9, 14, 15, 15, 15, 15], frame), cycle([0, 0, 5, 9, 11, 13], frame)];
  burst.each((x, y) => {
    const [dx, dy] = [x - 15.5, y - 15.5];
    const edge = outer * (1 - 0.45 * Math.abs(Math.sin(Math.atan2(dy, dx) * 4)));
    const radius = Math.hypot(dx, dy);
    if (radius >= hollow && radius <= edge) burst.dot(x, y, radius < edge - 3 ? WHITE : tone(GOLD, 3));
  });
  return burst.outlined(tone(RED, 2));
}

/** @param {number} frame */
export function drawDust(frame) {
  const puffs = new Sprite();
  const radius = cycle([2.5, 3.5, 3.5, 3, 2, 1.2], frame);
  for (const side of [-1, -0.4, 0.4, 1]) {
    const [x, y] = [16 + side * (8 + frame * 1.2), TILE - 4 - Math.abs(side) * (2 + frame)];
    puffs.ball(x, y, radius, radius, [tone(SAND, 1), tone(SAND, 4), WHITE]);
  }
  return new Sprite().draw(puffs, 0, 0, 0.9 - frame * 0.08);
}

/** A ring of light that leaves a portal. @param {number} frame */
export function drawWarp(frame) {
  const ring = new Sprite();
  ring.each((x, y) => {
    const gap = Math.abs(Math.hypot(x - 15.5, y - 15.5) - 5 - frame * 1.9);
    if (gap < 1.5 - frame * 0.15) ring.dot(x, y, tone(CYAN, gap < 0.6 ? 4 : 2), 1 - frame * 0.12);
  });
  return ring;
}

/** In the colours of the hint's arrows. */
export function drawWaitHint() {
  const hourglass =
    '111111111 .1111111. .1111111. ..11111.. ...111... ....1.... ...1.1... ..1...1.. .1..1..1. .1.111.1. 111111111';
  const sign = new Sprite().rect(11, 9, 11, 13, WHITE).rect(10, 10, 13, 11, WHITE);
  return sign.draw(Sprite.fromGrid(hourglass, PURPLE), 12, 10).outlined(tone(PURPLE, 1));
}

export function drawPortalHint() {
  const ring = new Sprite();
  ring.each((x, y) => {
    if (Math.abs(Math.hypot(x - 15.5, y - 16) - 13) < 1.1) ring.dot(x, y, tone(PURPLE, 1));
  });
  return ring.outlined(WHITE);
}
