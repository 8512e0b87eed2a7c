import { drawGlint } from '../../source/gem.js';
import { BLUE, CYAN, GOLD, INK, NIGHT, PURPLE, RED, STONE, WHITE, WOOD, mix, tone } from '../../source/palette.js';
import { cycle } from '../../source/sequence.js';
import { Sprite, TILE } from '../../source/sprite.js';

function drawPit() {
  const pit = new Sprite().rect(2, 5, 28, 24, INK).rect(3, 4, 26, 26, INK);
  pit.rect(3, 5, 26, 24, tone(STONE, 2)).rect(3, 5, 26, 1, tone(STONE, 4)).rect(3, 6, 1, 22, tone(STONE, 3));
  pit.rect(4, 28, 25, 1, tone(STONE, 1)).rect(5, 7, 22, 20, NIGHT).rect(5, 12, 22, 15, tone(RED, 0));
  return pit.rect(5, 7, 22, 3, tone(STONE, 0)).rect(7, 21, 20, 6, mix(tone(RED, 0), tone(RED, 1), 0.5));
}

/** A pit of spikes. They never sink far, since it is never safe. @param {number} frame */
export function drawTrap(frame) {
  const tile = drawPit();
  const rows = '...w... ...w... ..w43.. ..w42.. .w4432. .44322. w443221 4433211 3322110'.split(' ');
  for (const [index, [x, foot]] of /** @type {const} */ ([
    [5, 17],
    [13, 16],
    [20, 17],
    [8, 27],
    [17, 27],
  ]).entries()) {
    const height = 9 - cycle([0, 0, 0, 1, 2, 1], frame + (index > 2 ? 3 : 0));
    const spike = Sprite.fromGrid(rows.slice(0, height).join(' '), STONE, { w: WHITE });
    tile.draw(spike.padded().outlined(NIGHT), x - 1, foot - height - 1);
    if (index === frame) drawGlint(tile, x + 3, foot - height, 1);
  }
  return tile;
}

/** A slab with a rim and streaks, which set it off even from snow. */
export function drawIce() {
  const body = mix(tone(CYAN, 2), tone(CYAN, 3), 0.55);
  const rim = mix(tone(CYAN, 1), tone(BLUE, 2), 0.4);
  const tile = new Sprite().rect(0, 0, TILE, TILE, rim).rect(1, 1, 30, 30, tone(CYAN, 2)).rect(1, 1, 29, 28, body);
  tile.each((x, y) => {
    const inside = x > 1 && y > 1 && x < 29 && y < 28;
    if (inside && [14, 15, 16, 17, 18, 21, 40, 41].includes(x + y)) tile.dot(x, y, tone(CYAN, 4), 0.7);
  });
  tile.rect(1, 1, 29, 1, tone(CYAN, 4)).rect(1, 1, 1, 28, tone(CYAN, 4));
  return tile.draw(Sprite.fromGrid('....2 ...2. 222.. ..2.. ..2..', CYAN), 21, 21).dot(8, 23, WHITE).dot(24, 7, WHITE);
}

/** Drawn over the ice. @param {number} frame */
export function drawIceShine(frame) {
  const tile = new Sprite();
  tile.each((x, y) => {
    if (Math.min(x, y) > 1 && Math.max(x, y) < 29 && Math.abs(x + y - 8 - frame * 9) < 3) tile.dot(x, y, WHITE, 0.4);
  });
  return frame > 1 && frame < 5 ? drawGlint(tile, 24, 7, cycle([1, 3, 2], frame - 2)) : tile;
}

const KEY = `
  ..44443...............
  .4433332..............
  443...322.............
  43.....324444444444443
  43.....223333333333322
  32.....212111111221221
  322...221.......32.321
  .2222211........32.321
  ..11111.........21..11`;

/** @param {number} frame */
export function drawKey(frame) {
  const lift = cycle([0, 1, 2, 2, 1, 0], frame);
  const key = new Sprite().draw(Sprite.fromGrid(KEY, GOLD), 5, 12 - lift).outlined();
  const tile = new Sprite().ellipse(17, 26, 10 - lift * 0.7, 2.3, INK, 0.28).draw(key);
  return frame < 4 ? drawGlint(tile, 8 + frame * 5, (frame ? 15 : 12) - lift, cycle([2, 1], frame)) : tile;
}

const LOCK = '4444444443 4333333321 433kkkk221 433kkkk221 4333kk2221 4333kk2221 3222222221 .11111111.';

/** @param {number} sunk How far the bars have dropped. @param {Sprite} lock */
function drawBarredGate(sunk, lock) {
  const bars = new Sprite(TILE, 29);
  for (const y of [10, 23]) bars.rect(4, y + sunk, 24, 1, tone(STONE, 3)).rect(4, y + 1 + sunk, 24, 1, tone(STONE, 1));
  for (const x of [7, 12, 18, 23]) {
    bars.rect(x, 4 + sunk, 1, 25, tone(STONE, 4)).rect(x + 1, 5 + sunk, 1, 24, tone(STONE, 2));
  }
  for (const x of [1, 27]) {
    bars.rect(x, 6 + sunk, 4, 23, tone(STONE, 1)).rect(x, 6 + sunk, 1, 23, tone(STONE, 3));
    bars.rect(x + 3, 6 + sunk, 1, 23, tone(STONE, 0)).draw(Sprite.fromGrid('.43. 4332 3221 .11.', GOLD), x, 2 + sunk);
  }
  const tile = new Sprite().rect(2, 27, 30, 5, INK, 0.25 - sunk / 120);
  return tile.draw(new Sprite().draw(bars).outlined()).draw(lock.outlined());
}

/** @param {number} x @param {number} y @param {number} gape */
function drawLock(x, y, gape) {
  const shackle = Sprite.fromGrid('.4443. 43..32 4....2 3....2', GOLD);
  return new Sprite().draw(shackle, x + 2, y - 4 - gape).draw(Sprite.fromGrid(LOCK, GOLD, { k: INK }), x, y);
}

/** @param {number} frame */
export function drawGate(frame) {
  const tile = drawBarredGate(0, drawLock(11 + cycle([0, 0, 0, 1, 0, -1], frame), 15, 0));
  return frame < 2 ? drawGlint(tile, 12, 15, frame + 1) : tile;
}

/** The lock springs, and the bars drop into the ground. @param {number} frame */
export function drawOpeningGate(frame) {
  const lock = frame < 4 ? drawLock(11, 14 - frame * 2, 2) : new Sprite();
  return drawBarredGate(cycle([1, 5, 10, 16, 21, 25], frame), lock);
}

function drawCrate() {
  const crate = new Sprite(24, 25).rect(0, 0, 24, 7, tone(WOOD, 4)).rect(0, 7, 24, 18, tone(WOOD, 2));
  for (const y of [2, 4]) crate.rect(2, y, 20, 1, tone(WOOD, 3));
  for (const x of [7, 12, 17]) crate.rect(x, 10, 1, 12, tone(WOOD, 1));
  crate.rect(3, 10, 18, 1, tone(WOOD, 0)).rect(3, 10, 1, 12, tone(WOOD, 0));
  for (let x = 3; x < 21; x++) {
    const y = 20 - Math.round(((x - 3) * 11) / 17);
    crate
      .rect(x, y, 1, 3, tone(WOOD, 3))
      .dot(x, y, tone(WOOD, 4))
      .dot(x, y + 3, tone(WOOD, 0));
  }
  crate.rect(0, 7, 24, 3, tone(WOOD, 3)).rect(0, 22, 24, 3, tone(WOOD, 3)).rect(0, 24, 24, 1, tone(WOOD, 1));
  crate.rect(0, 7, 3, 17, tone(WOOD, 3)).rect(21, 7, 3, 17, tone(WOOD, 3)).rect(23, 7, 1, 17, tone(WOOD, 2));
  crate.rect(0, 6, 24, 1, mix(tone(WOOD, 4), tone(GOLD, 4), 0.6));
  for (const x of [0, 21]) for (const y of [7, 22]) crate.draw(Sprite.fromGrid('443 412 322', STONE), x, y);
  return crate.padded().outlined();
}

/** It rests in frame 0, and rocks while it is pushed. @param {number} frame */
export function drawBox(frame) {
  return new Sprite().rect(5, 12, 26, 20, INK, 0.25).draw(drawCrate(), 3, 3 - cycle([0, 1, 2, 1, 0, 1], frame));
}

/** A box drops into a trap, and both are gone. @param {number} frame */
export function drawFilling(frame) {
  const above = new Sprite(TILE, 28).draw(drawCrate(), 3, cycle([4, 7, 11, 16, 20, 20], frame));
  return new Sprite().draw(drawPit().draw(above), 0, 0, cycle([1, 1, 1, 1, 0.7, 0.3], frame));
}

/** A whirl in a ring of stones. @param {number} frame */
export function drawPortal(frame) {
  const whirl = [tone(PURPLE, 0), tone(PURPLE, 1), tone(BLUE, 2), tone(CYAN, 2), tone(CYAN, 4)];
  const tile = new Sprite().ellipse(16, 17, 15, 14, INK).ball(16, 17, 14, 13, STONE).ellipse(16, 17, 12, 11, INK);
  tile.each((x, y) => {
    const [dx, dy] = [(x - 15.5) / 11, (y - 16.5) / 10];
    const radius = Math.hypot(dx, dy);
    const arm = Math.sin(2 * Math.atan2(dy, dx) + radius * 8 + (frame * Math.PI) / 3);
    if (radius <= 1) tile.dot(x, y, tone(whirl, radius < 0.16 ? 4 : 2.5 + arm * 1.5 - radius * 1.5));
  });
  for (let rune = 0; rune < 6; rune++) {
    const angle = ((rune + 0.5) * Math.PI) / 3;
    const stone = Sprite.fromGrid('43 32', rune === frame ? CYAN : PURPLE).padded();
    tile.draw(stone.outlined(), 14 + Math.round(Math.cos(angle) * 13), 15 + Math.round(Math.sin(angle) * 12));
  }
  return tile;
}
