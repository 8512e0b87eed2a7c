import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessSkin } from './guess';
import { PictureFault, readXpm } from './xpm';

const xpm = (...lines: string[]) =>
  `/* XPM */\nstatic char *a[] = {\n${lines.map((line) => `"${line}"`).join(',\n')}\n};\n`;
const pixelOf = (colour: string) => [...readXpm(xpm('1 1 1 1', `. ${colour}`, '.')).data];

function faultOf(text: string) {
  try {
    readXpm(text);
    return undefined;
  } catch (error) {
    if (error instanceof PictureFault) return error.code;
    throw error;
  }
}

test.each([
  ['c None', [0, 0, 0, 0]],
  ['c #1a2B3c', [26, 43, 60, 255]],
  ['c #F80', [255, 136, 0, 255]],
  ['c #1A1A2B2B3C3C', [26, 43, 60, 255]],
  ['c #1a2b3c80', [26, 43, 60, 128]],
  ['c gray50', [127, 127, 127, 255]],
  ['c DarkOliveGreen4', [110, 139, 61, 255]],
  ['s sky m white c light blue', [173, 216, 230, 255]],
  ['\tg #333333', [51, 51, 51, 255]],
  ['s c c green', [0, 255, 0, 255]],
])('the colour "%s"', (colour, pixel) => {
  expect(pixelOf(colour)).toEqual(pixel);
});

test('pixels may be spaces, several characters, or look like comments, and comments may hold quotes', () => {
  const text = xpm('2 2 3 2 0 0', '   c None', '/* c red', '*/ c blue', '/**/', '  /*').replace(
    '"2 2',
    '/* "columns" rows */\r\n"2 2',
  );
  expect([...readXpm(text).data]).toEqual([255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 0, 0, 255, 0, 0, 255]);
});

test.each([
  ['not-a-picture', 'hello'],
  ['not-square', xpm('2 1 1 1', '. c red', '..')],
  ['too-large', xpm('513 513 1 1')],
  ['cut-short', xpm('2 2 1 1', '. c red', '..')],
  ['cut-short', xpm('2 2 99999999999 1')],
  ['bad-colour', xpm('1 1 1 1', '. c constructor', '.')],
  ['bad-pixel', xpm('2 2 1 1', '. c red', '..', '.')],
])('a picture is refused as %s', (code, text) => {
  expect(faultOf(text)).toBe(code);
});

test('a damaged picture is read or refused, and never throws anything else', () => {
  const good = xpm('2 2 2 1', '. c red', '# c #00ff00', '.#', '#.');
  const damaged = fc
    .tuple(fc.nat(good.length), fc.nat(6), fc.string())
    .map(([at, lost, added]) => good.slice(0, at) + added + good.slice(at + lost));
  const verdicts = new Set(fc.sample(damaged, { seed: 1, numRuns: 2000 }).map(faultOf));
  expect([...verdicts]).toEqual(expect.arrayContaining([undefined, 'bad-colour', 'bad-pixel', 'not-a-picture']));
});

test.each([
  [
    'textures/wall.xpm textures/floor.xpm textures/coin_1.xpm textures/exit_open.xpm textures/exit_closed.xpm textures/player_back.xpm textures/player_front.xpm',
    {
      wall: 'textures/wall.xpm',
      floor: 'textures/floor.xpm',
      gem: 'textures/coin_1.xpm',
      exit: 'textures/exit_closed.xpm',
      hero: 'textures/player_front.xpm',
    },
  ],
  [
    '0.xpm 1.xpm P.xpm C.xpm E.xpm logo.png',
    { floor: '0.xpm', wall: '1.xpm', hero: 'P.xpm', gem: 'C.xpm', exit: 'E.xpm' },
  ],
  [
    'img/player/1.png img/player/2.png img/Chão.png img/portal.png',
    { hero: 'img/player/1.png', floor: 'img/Chão.png', portal: 'img/portal.png' },
  ],
  ['playerOnExit.xpm soldier.xpm', { hero: 'playerOnExit.xpm' }],
  [
    'enemy.xpm chaser.xpm',
    { 'patrol-h': 'enemy.xpm', 'patrol-v': 'enemy.xpm', wanderer: 'enemy.xpm', chaser: 'chaser.xpm' },
  ],
])('the skin that %s make', (paths, parts) => {
  expect(guessSkin(paths.split(' '))).toEqual(parts);
});
