import { drawBrick } from '../../source/brick.js';
import { blankModePicture, vignette } from '../../source/card.js';
import { cutGem, drawGlint } from '../../source/gem.js';
import { CYAN, GOLD, INK, MAPLE, NIGHT, PINK, RED, SLATE, STONE, WHITE, mix, tone } from '../../source/palette.js';
import { cycle, dice, range } from '../../source/sequence.js';
import { nightSky } from '../../source/sky.js';
import { Sprite } from '../../source/sprite.js';
import { BRICK_RAMPS, drawComet, drawPaddle, looseBrick } from './bricks.js';

/** @import { Ramp } from '../../source/palette.js' */

/** The paddle, and its ball in a burst of shards. @param {Sprite} picture @param {Ramp[]} ramps */
function strike(picture, ramps) {
  const roll = dice(5);
  for (const shard of range(12)) {
    const [angle, distance] = [shard * 0.3 - 1.6, roll(11, 26)];
    const piece = Sprite.fromGrid(cycle(['43. 321 .1.', '33 21', '3'], shard), cycle(ramps, shard));
    const [x, y] = [80 + Math.cos(angle) * distance, 54 + Math.sin(angle) * distance * 0.6];
    picture.draw(piece.padded().outlined(), Math.round(x), Math.round(y));
  }
  picture.glow(78, 52, 22, tone(GOLD, 2), 0.1).draw(drawComet(), 49, 41).draw(drawPaddle(), 30, 73);
  return drawGlint(picture, 85, 46, 4, tone(GOLD, 4));
}

export function drawClassic() {
  const picture = nightSky([0x110c26, 0x2b1738, 0x6a1f45, 0xc44654, 0xff9646], 110, 144, 96);
  ['########', '########', '########', '####.###', '###...##', '#.#....#'].forEach((cells, row) => {
    for (const column of range(cells.length))
      if (cells[column] === '#') picture.draw(looseBrick(cycle(BRICK_RAMPS, row)), 8 + column * 16, 12 + row * 8);
  });
  return vignette(strike(picture, BRICK_RAMPS), 0.07);
}

/** A brick with a temper. */
function drawBoss() {
  const boss = drawBrick(STONE, 44, 24);
  for (const row of range(5)) {
    boss.rect(8, 5 + row, 3 + row * 2, 1, tone(RED, row < 3 ? 2 : 3));
    boss.rect(33 - row * 2, 5 + row, 3 + row * 2, 1, tone(RED, row < 3 ? 2 : 3));
  }
  boss.rect(9, 14, 26, 6, INK);
  for (const tooth of range(6)) boss.rect(11 + tooth * 4, tooth % 2 ? 17 : 14, 3, 3, WHITE);
  return boss.padded().outlined();
}

export function drawExpedition() {
  const picture = blankModePicture().glow(72, 40, 90, tone(CYAN, 1), 0.12);
  const roll = dice(7);
  for (const ring of range(4)) {
    picture.each((x, y) => {
      const jag = Math.abs(((x + ring * 5) % 14) - 7) * 0.022;
      if (Math.hypot((x - 72) / 72, (y - 46) / 50) + jag > 0.74 + ring * 0.14)
        picture.dot(x, y, mix(tone(SLATE, 1), NIGHT, 0.1 + ring * 0.24));
    });
  }
  for (const [column, row] of range(28).map((cell) => /** @type {const} */ ([cell % 7, Math.floor(cell / 7)]))) {
    if (Math.abs(column - 3) > 1 && roll(0, 4) > row - 1)
      picture.draw(looseBrick(roll(0, 4) ? MAPLE.slice(1) : GOLD), 16 + column * 16, 20 + row * 8);
  }
  picture.glow(72, 26, 34, tone(RED, 2), 0.08).draw(drawBoss(), 49, 14);
  picture.glow(114, 70, 16, tone(PINK, 2), 0.08).draw(cutGem(PINK), 106, 63).draw(cutGem(CYAN), 12, 58);
  return strike(picture, [STONE, GOLD]);
}

/** Two fields, and a row on its way from one to the other. */
export function drawSiege() {
  const picture = nightSky([0x110c26, 0x2b1738, 0x6a1f45, 0xc44654, 0xff9646], 120, 144, 96);
  const fields = [
    { left: 6, rim: CYAN, rows: ['###.', '#...'] },
    { left: 74, rim: PINK, rows: ['####', '####', '####', '####', '#.##', '#..#'] },
  ];
  for (const { left, rim, rows } of fields) {
    picture.rect(left - 1, 21, 66, 75, tone(rim, 3)).rect(left, 22, 64, 74, NIGHT);
    rows.forEach((cells, row) => {
      for (const column of range(cells.length))
        if (cells[column] === '#')
          picture.draw(looseBrick(cycle(BRICK_RAMPS, row + (column >> 1))), left + column * 16, 23 + row * 8);
    });
    picture.rect(left + 20, 86, 24, 5, INK).rect(left + 21, 87, 22, 3, tone(rim, 3));
  }
  for (const step of range(14))
    picture.ellipse(46 + step * 2.6, 36 - Math.sqrt(step) * 6.6, 1 + step / 6, 1 + step / 6, tone(CYAN, 3), 0.35);
  picture.glow(104, 10, 26, tone(CYAN, 2), 0.08);
  for (const column of range(3)) picture.draw(looseBrick(CYAN), 82 + column * 16, 6);
  picture.glow(42, 40, 16, tone(GOLD, 2), 0.1).draw(drawComet(), 14, 30);
  return vignette(drawGlint(picture, 48, 36, 4, tone(GOLD, 4)), 0.05);
}
