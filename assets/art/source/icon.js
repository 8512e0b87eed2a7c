import { drawBrick } from './brick.js';
import { cutGem, drawGlint } from './gem.js';
import { CYAN, GOLD, GREEN, NIGHT, SLATE, WHITE, mix, tone } from './palette.js';
import { Sprite } from './sprite.js';

export const ICON_SIZES = [16, 32, 64, 128, 256, 512, 1024];

const MAZE = `
  33333333332
  3.........2
  3.3333332.2
  3.3.....2.2
  3.3.442.2.2
  3.3.4...2.2
  3.3.32222.2
  3.3.......2
  3.322222221`;

/** Redrawn at 16 pixels, because shrinking the large emblem would smear it. */
const SMALL = {
  gem: '.44332. 4433221 .33221. ..321.. ...1...',
  bricks: '33.32 22.21 ..... 33332 22221',
  maze: '33332 3...2 3.3.2 3.3.. 3.222',
};

/** The tile is drawn at full size, so that its corners stay round while the emblem stays blocky. @param {number} size */
function drawTile(size) {
  const tile = new Sprite(size);
  const half = size / 2 - (size > 32 ? size / 32 : 0);
  const radius = size * 0.2;
  const rim = Math.max(1, size / 64);
  return tile.each((x, y) => {
    const [dx = 0, dy = 0] = [x, y].map((at) => Math.max(0, Math.abs(at + 0.5 - size / 2) - half + radius));
    const depth = radius - Math.hypot(dx, dy);
    const face = mix(tone(SLATE, 0), NIGHT, y / size);
    const edge = mix(tone(SLATE, 2), tone(SLATE, 0), (x + y) / size / 2);
    tile.dot(x, y, mix(edge, face, Math.max(0, Math.min(1, depth - rim + 0.5))), Math.min(1, depth + 0.5));
  });
}

function drawEmblem() {
  const emblem = new Sprite(32).draw(cutGem(GREEN), 8, 3).draw(Sprite.fromGrid(MAZE, CYAN), 17, 18);
  emblem
    .draw(drawBrick(GOLD, 5, 4), 4, 18)
    .draw(drawBrick(GOLD, 11, 4), 4, 23)
    .draw(Sprite.fromGrid('.44. 4444 4443 .33.', CYAN), 11, 18);
  return drawGlint(emblem, 21, 5, 1, WHITE);
}

function drawSmallEmblem() {
  const emblem = new Sprite(16).draw(Sprite.fromGrid(SMALL.gem, GREEN), 4, 2);
  return emblem.draw(Sprite.fromGrid(SMALL.bricks, GOLD), 2, 8).draw(Sprite.fromGrid(SMALL.maze, CYAN), 8, 8);
}

/** @param {number} size One of `ICON_SIZES`. */
export function drawIcon(size) {
  return drawTile(size).draw(size < 32 ? drawSmallEmblem() : drawEmblem().enlarged(size / 32));
}
