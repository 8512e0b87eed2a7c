import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRows } from '../../../../../games/so_long/ber/faults';
import { indexable, newMap, repair, resize } from './grid';

const grid = (text: string) => text.split(' ');
const anyRows = fc.array(fc.string({ unit: fc.constantFrom(...'0011PCE?'), minLength: 1 }), { minLength: 1 });
const shapeFaults = (rows: readonly string[]) =>
  checkRows(rows).errors.filter(({ code }) => code === 'not-rectangular' || code === 'open-border');

test('a new map lacks only a gem', () => {
  expect(checkRows(newMap()).errors.map(({ code }) => code)).toEqual(['no-collectible']);
});

test.each([
  [5, 3, '11111 1PCE1 11111'],
  [7, 4, '1111111 1PCE001 1000001 1111111'],
  [4, 3, '1111 1PC1 1111'],
  [3, 3, '111 1P1 111'],
])('resizing to %i by %i moves the border', (width, height, expected) => {
  expect(resize(grid('11111 1PCE1 11111'), width, height)).toEqual(grid(expected));
});

test.each([
  ['an unknown character', '111111 1PCME1 111111', '111111 1PC0E1 111111'],
  ['a gap in the border', '11011 1PCE1 11111', '11111 1PCE1 11111'],
  ['a short row', '11111 1PCE1 101 11111', '11111 1PCE1 10111 11111'],
  ['a long row', '11111 1PCE11 11111', '11111 1PCE1 11111'],
  ['an exit beyond the usual width', '11111 1PC0E1 11111', '111111 1PC0E1 111111'],
  ['a hero on the top row', '1P111 10CE1 11111', '11111 1P111 10CE1 11111'],
  ['a gem in the left column', '11111 CP0E1 11111', '111111 1CP0E1 111111'],
])('mending deals with %s', (_, rows, expected) => {
  expect(repair(grid(rows))).toEqual(grid(expected));
});

test('any rows become a closed rectangle when resized or mended', () => {
  const side = fc.integer({ min: 3, max: 20 });
  fc.assert(
    fc.property(anyRows, side, side, (rows, width, height) => {
      expect(checkRows(resize(rows, width, height))).toMatchObject({ width, height });
      expect(shapeFaults(resize(rows, width, height))).toEqual([]);
      expect(shapeFaults(repair(rows))).toEqual([]);
      expect(repair(rows).join('').match(/[PCE]/g)).toEqual(rows.join('').match(/[PCE]/g));
    }),
    { seed: 1 },
  );
});

test('a character beyond the basic plane takes one column', () => {
  expect(indexable(['1\u{1d7d8}é1'])).toEqual(['1\ufffdé1']);
});
