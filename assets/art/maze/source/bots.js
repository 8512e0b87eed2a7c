import { BLUE, CYAN, GOLD, GREEN, MAPLE, PINK, PURPLE, RED, SANDSTONE, STONE } from '../../source/palette.js';
import { Sprite } from '../../source/sprite.js';
import { drawBot } from './figures.js';

/** @import { Ramp } from '../../source/palette.js' */

const HAND = '4.4.4 43433 43332 .332. ..1.. ..1.. ..1.. ..11.';
const EARS = '.3333......3333. 344443....344443 344443....344443 344443....344443 .3333......3333.';

/** Each bot's colour, and what it wears: a grid, its colour and its place. @type {Record<string, [Ramp, string, Ramp, number, number]>} */
const BOTS = {
  dfs: [MAPLE.slice(1), '....333333.... ..3333443322.. .332244442221. .322224422221. 22222222222211', GOLD, 4, 2],
  'left-hand': [GREEN, HAND, STONE, -1, 7],
  'right-hand': [RED, HAND.replace('..11.', '.11..'), STONE, 18, 7],
  'flood-fill': [BLUE, '..3... ..32.. .3422. 342221 322221 .2211.', CYAN, 8, 0],
  'random-mouse': [PINK, EARS, PINK, 3, 2],
  tremaux: [PURPLE, '......2...... ...3333222... .33322222221. 3222222222211 ..11111111...', RED, 4, 2],
  explorer: [
    CYAN,
    '.....444333..... ....44333332.... ....33333322.... ....00000000.... 3333333322222222',
    SANDSTONE,
    3,
    2,
  ],
  outside: [STONE, '.3.......3. 3.....3...3 .3...3...3.', GREEN, 5, 0],
};

export function drawBots() {
  const portraits = Object.entries(BOTS).map(([name, [colour, grid, ramp, x, y]]) => {
    const portrait = new Sprite(26, 22).draw(drawBot(colour), 5, 5);
    return /** @type {const} */ ([
      `bot-${name}.png`,
      portrait.draw(Sprite.fromGrid(grid, ramp).padded().outlined(), x + 1, y),
    ]);
  });
  return Object.fromEntries(portraits);
}
