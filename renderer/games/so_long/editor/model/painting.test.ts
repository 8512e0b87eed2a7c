import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TILES } from './grid';
import { fill, line, paint } from './painting';

const grid = (text: string) => text.split(' ');

test('a line joins its ends by single steps, and by the fewest', () => {
  const point = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.integer({ min: -30, max: 30 }) });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const points = line(from, to);
      const gaps = points
        .slice(1)
        .map(({ x, y }, index) => Math.abs(x - points[index]!.x) + Math.abs(y - points[index]!.y));
      expect([points[0], points.at(-1)]).toEqual([from, to]);
      expect(gaps).toEqual(Array(Math.abs(to.x - from.x) + Math.abs(to.y - from.y)).fill(1));
    }),
    { seed: 1 },
  );
});

test.each([
  ['paints a gem', '1P0E1', 2, 0, 'C', '1PCE1'],
  ['moves the hero', '1P0E1', 2, 0, 'P', '10PE1'],
  ['moves the only exit', 'E00 000', 1, 1, 'E', '000 0E0'],
  ['adds an exit where there are several', 'E0E 000', 1, 1, 'E', 'E0E 0E0'],
  ['pads a short row', '1111 1', 3, 1, '1', '1111 1001'],
  ['keeps the hero when the point is off the map', '1P0E1', 5, 0, 'P', '1P0E1'],
] as const)('the brush %s', (_, rows, x, y, tile, expected) => {
  expect(paint(grid(rows), [{ x, y }], tile)).toEqual(grid(expected));
});

test.each([
  ['stops at other tiles and at corners', '11111 10011 1P101 11111', 1, 1, 'C', '11111 1CC11 1P101 11111'],
  ['spares the border', '11111 10111 11111', 2, 1, '0', '11111 10001 11111'],
  ['closes a border with walls', '10001 1PCE1 11111', 1, 0, '1', '11111 1PCE1 11111'],
  ['places one hero', '11111 1P001 11111', 3, 1, 'P', '11111 100P1 11111'],
] as const)('a fill %s', (_, rows, x, y, tile, expected) => {
  expect(fill(grid(rows), { x, y }, tile)).toEqual(grid(expected));
});

test('a fill covers the largest map', () => {
  const filled = fill(Array(1000).fill('0'.repeat(1000)), { x: 500, y: 500 }, '1');
  expect(new Set(filled)).toEqual(new Set(['1'.repeat(1000)]));
});

test('an exit moves while it is the only one, and is added beside several or as another', () => {
  const place = (row: string, tile) => paint([row], [{ x: 0, y: 0 }], tile)[0];
  expect([place('00E', TILES.exit), place('00E', TILES['extra-exit']), place('0EE', TILES.exit)]).toEqual([
    'E00',
    'E0E',
    'EEE',
  ]);
});
