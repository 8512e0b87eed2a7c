import { drawBall, drawBrick } from '../../source/brick.js';
import { blankCard, vignette } from '../../source/card.js';
import { drawGlint } from '../../source/gem.js';
import { BLUE, GOLD, GREEN, NIGHT, PURPLE, WHITE, mix, tone } from '../../source/palette.js';
import { cycle, dice } from '../../source/sequence.js';
import { Sprite } from '../../source/sprite.js';
import { BRICK_RAMPS, drawPaddle } from './bricks.js';

const BRICK = { width: 18, height: 9 };
const FRONT_WALL = { left: 13, top: 42, rows: ['#######', '#######', '#######', '####.##', '###...#', '#.#....'] };
const VANISHING_POINT = { x: 200, y: -4 };
const WALLS_BEHIND = 16;

/** The walls behind the front one, farthest first, each smaller and dimmer. @param {Sprite} card */
function drawWalls(card) {
  for (let depth = WALLS_BEHIND; depth >= 0; depth--) {
    const scale = 1 / (1 + depth * 0.11);
    /** @param {number} column */
    const xOf = (column) =>
      Math.round(VANISHING_POINT.x + (FRONT_WALL.left + column * BRICK.width - VANISHING_POINT.x) * scale);
    /** @param {number} row */
    const yOf = (row) =>
      Math.round(VANISHING_POINT.y + (FRONT_WALL.top + row * BRICK.height - VANISHING_POINT.y) * scale);
    const fog = depth === 0 ? 0 : 0.28 + (depth / WALLS_BEHIND) * 0.6;
    FRONT_WALL.rows.forEach((cells, row) => {
      const ramp = cycle(BRICK_RAMPS, row).map((colour) => mix(colour, NIGHT, fog));
      for (let column = 0; column < cells.length; column++) {
        if (depth === 0 && cells[column] !== '#') continue;
        const [x, y] = [xOf(column), yOf(row)];
        const [width, height] = [xOf(column + 1) - x, yOf(row + 1) - y];
        card.rect(x, y, width + 1, height + 1, mix(tone(ramp, 0), NIGHT, 0.6));
        card.draw(drawBrick(ramp, width - 1, height - 1), x + 1, y + 1);
      }
    });
  }
}

export function drawCard() {
  const card = blankCard().glow(120, 60, 120, tone(PURPLE, 0), 0.13);
  const roll = dice(4);
  for (let star = 0; star < 70; star++) card.dot(roll(0, 191), roll(0, 143), WHITE, roll(1, 6) / 10);
  vignette(card, 0.12);
  drawGlint(drawGlint(card, 34, 20, 2, tone(BLUE, 3)), 168, 108, 2, tone(GOLD, 3));
  drawWalls(card);
  card.glow(98, 89, 25, tone(GOLD, 2), 0.11);
  for (let step = 0; step < 16; step++) {
    const radius = 1 + step * 0.22;
    card.ellipse(68 + step * 1.9, 119 - step * 1.9, radius, radius, tone(GOLD, 1 + step / 6), 0.25 + step * 0.04);
  }
  for (let shard = 0; shard < 16; shard++) {
    const [angle, distance] = [shard * 0.24 - 1.9, roll(12, 32)];
    const piece = Sprite.fromGrid(
      cycle(['43. 321 .1.', '33 21', '.43 322 21.', '3'], shard),
      cycle([GREEN, PURPLE, GOLD], shard),
    );
    card.draw(
      piece.padded().outlined(),
      Math.round(100 + Math.cos(angle) * distance),
      Math.round(92 + Math.sin(angle) * distance * 0.7),
    );
  }
  card.draw(drawBall(9), 94, 84);
  drawGlint(card, 105, 81, 4, tone(GOLD, 4));
  for (const spread of [0, 4, 8]) card.ellipse(66, 124, 26 + spread, 6 + spread / 2, tone(GOLD, 2), 0.06);
  return card.draw(drawPaddle(), 43, 119);
}
