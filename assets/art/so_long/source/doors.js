import { cutGem } from '../../source/gem.js';
import {
  CYAN,
  GOLD,
  GREEN,
  INK,
  LEAF,
  PINK,
  PURPLE,
  RED,
  SAND,
  STONE,
  WHITE,
  WOOD,
  mix,
  tone,
} from '../../source/palette.js';
import { range } from '../../source/sequence.js';
import { Sprite, strip } from '../../source/sprite.js';

/** @import { Ramp } from '../../source/palette.js' */

/** A stone arch, lit from within, around a picture of 32 pixels. @param {Ramp} light @param {Sprite} picture */
function drawArch(light, picture) {
  const arch = new Sprite(44, 40);
  arch.each((x, y) => {
    const [dx, dy] = [x - 21.5, Math.min(0, y - 20)];
    const reach = Math.hypot(dx, dy * 1.08);
    const course = dy < 0 ? Math.atan2(-dy, dx) * 2.86 : y / 7;
    if (reach > 21 || y > 38) return;
    if (reach > 17) arch.dot(x, y, tone(STONE, course % 1 < 0.14 ? 1 : dx < 4 ? 3 : 2));
    else arch.dot(x, y, mix(tone(light, 0), tone(light, 1), Math.round(3 - Math.hypot(dx, y - 26) / 7) / 3));
  });
  return arch.outlined().draw(picture, 6, 7);
}

function drawDie() {
  const die = new Sprite().rect(7, 8, 18, 20, tone(STONE, 3)).rect(6, 9, 20, 17, tone(STONE, 3));
  die.rect(7, 8, 18, 17, WHITE);
  for (const [x = 0, y = 0] of [
    [9, 10],
    [20, 10],
    [14.5, 15],
    [9, 20],
    [20, 20],
  ])
    die.rect(x, y, 3, 3, tone(RED, 2));
  return die.outlined();
}

function drawCalendar() {
  const page = new Sprite().rect(6, 7, 20, 22, tone(SAND, 4)).rect(6, 7, 20, 6, tone(RED, 2));
  page.rect(10, 5, 2, 5, tone(STONE, 4)).rect(20, 5, 2, 5, tone(STONE, 4));
  const gem = cutGem(PINK);
  return page.outlined().draw(gem, 16 - Math.round(gem.width / 2), 14);
}

function drawScroll() {
  const scroll = new Sprite().rect(6, 8, 20, 19, tone(SAND, 4));
  for (const y of [6, 26]) scroll.rect(4, y, 24, 3, tone(SAND, 1)).rect(4, y, 24, 1, tone(SAND, 3));
  return scroll.outlined();
}

function drawChart() {
  const chart = drawScroll().ball(11, 13, 3, 3, LEAF).ball(22, 22, 3, 3, LEAF);
  for (const step of range(5)) chart.rect(8 + step * 2.5, 23 - step * step * 0.45, 2, 1, tone(WOOD, 1));
  return chart.draw(Sprite.fromGrid('2...2 .2.2. ..2.. .2.2. 2...2', RED), 19, 10);
}

function drawPencil() {
  const pencil = new Sprite();
  for (const step of range(19)) {
    const ramp = step < 4 ? SAND : step > 15 ? PINK : GOLD;
    const width = Math.min(6, 1 + step * 2);
    for (const across of range(width))
      pencil.dot(7 + step + across - Math.floor(width / 2), 25 - step, step < 2 ? INK : tone(ramp, 3.4 - across * 0.4));
  }
  return pencil.rect(6, 28, 18, 2, tone(LEAF, 5)).outlined();
}

/** In the order of the menu's doors. */
export function drawDoors() {
  return strip([
    drawArch(PURPLE, drawDie()),
    drawArch(GOLD, drawCalendar()),
    drawArch(GREEN, drawChart()),
    drawArch(CYAN, drawPencil()),
  ]);
}
