import fc from 'fast-check';
import { expect, test } from 'vitest';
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
  ['c constructor', [0, 0, 0, 255]],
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
  ['too-large', xpm('2049 1 1 1')],
  ['cut-short', xpm('2 2 1 1', '. c red', '..')],
  ['cut-short', xpm('2 2 99999999999 1')],
])('a picture is refused as %s', (code, text) => {
  expect(faultOf(text)).toBe(code);
});

test('a damaged picture is read or refused, and never throws anything else', () => {
  const good = xpm('2 2 2 1', '. c red', '# c #00ff00', '.#', '#.');
  const damaged = fc
    .tuple(fc.nat(good.length), fc.nat(6), fc.string())
    .map(([at, lost, added]) => good.slice(0, at) + added + good.slice(at + lost));
  const verdicts = new Set(fc.sample(damaged, { seed: 1, numRuns: 2000 }).map(faultOf));
  expect([...verdicts]).toEqual(expect.arrayContaining([undefined, 'cut-short', 'not-a-picture']));
});

test('a pixel with no colour is black, as MiniLibX draws it', () => {
  expect(readXpm(xpm('2 1 1 1', '. c red', '.?'))).toEqual({
    width: 2,
    height: 1,
    data: Uint8Array.of(255, 0, 0, 255, 0, 0, 0, 255),
  });
});

test('XPM42 is read, with a space for a pixel and either line end', () => {
  const text = '!XPM42\n2 1 2 1 c\n  #00000000\n" #10203080\n "\n';
  for (const file of [text, text.replaceAll('\n', '\r\n')])
    expect([...readXpm(file).data]).toEqual([0, 0, 0, 0, 16, 32, 48, 128]);
});
