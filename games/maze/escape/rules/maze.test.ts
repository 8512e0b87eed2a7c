import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateMaze } from './maze';
import { searchPath } from './search';
import { ALGORITHMS, parseSide } from '../../shared/settings';
import { drawnMaze } from './test-mazes';

const rowsOf = ({ width, height, open, exit }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (y * width + x === exit ? '!' : open[y * width + x] ? ' ' : '@')).join(''),
  );
const openAround = ({ width, open }, tile) => [tile - width, tile + 1, tile + width, tile - 1].filter((at) => open[at]);

function expectPerfect(maze) {
  const { width, height, open } = maze;
  const tiles = [...open.keys()].filter((tile) => open[tile]);
  const reached = new Set([maze.start]);
  for (const tile of reached) for (const next of openAround(maze, tile)) reached.add(next);
  const joins = tiles.reduce((sum, tile) => sum + openAround(maze, tile).length, 0) / 2;
  const gaps = tiles.filter(
    (tile) => tile < width || tile >= width * (height - 1) || tile % width === 0 || tile % width === width - 1,
  );
  const cells = Math.floor((width - 1) / 2) * Math.floor((height - 1) / 2);

  expect(open).toHaveLength(width * height);
  expect(maze.start).toBe(width + 1);
  expect(tiles).toHaveLength(2 * cells - 1 + (height % 2 === 0 ? 2 : 1));
  expect(reached.size).toBe(tiles.length);
  expect(joins).toBe(tiles.length - 1);
  expect(gaps).toEqual([maze.exit]);
  expect(maze.exit).not.toBe(maze.start);
  expect(Math.floor(maze.exit / width)).toBe(height - 1);
  expect(maze.carving.toSorted((a, b) => a - b)).toEqual(tiles);
}

describe.each(ALGORITHMS)('%s', (algorithm) => {
  test('is perfect at random sizes and at the extremes', () => {
    const side = fc.integer({ min: 3, max: 100 });
    const examples = [3, 4, 99, 100].flatMap((width) => [3, 4, 99, 100].map((height) => [width, height, 'edge']));
    fc.assert(
      fc.property(side, side, fc.string({ minLength: 1 }), (width, height, key) =>
        expectPerfect(generateMaze({ width, height, algorithm }, key)),
      ),
      { seed: 1, numRuns: 50, examples },
    );
  });

  test('makes the same maze and exit for a key in every release', () => {
    expect(rowsOf(generateMaze({ width: 22, height: 12, algorithm }, 'Ариадна'))).toMatchSnapshot();
  });

  test('makes another maze for another key', () => {
    const [one, other] = ['key', 'Key'].map((key) => generateMaze({ width: 21, height: 21, algorithm }, key));
    expect(one.open).not.toEqual(other.open);
  });
});

test.each([
  [3, 3, ['@@@', '@ @', '@!@']],
  [4, 4, ['@@@@', '@ @@', '@ @@', '@!@@']],
  [6, 3, ['@@@@@@', '@   @@', '@@@!@@']],
])('there is one maze of %i by %i', (width, height, rows) => {
  expect(rowsOf(generateMaze({ width, height, algorithm: 'backtracker' }, 'any'))).toEqual(rows);
});

test('classic opens each cell to the right or upward, but for the top right one', () => {
  const { open } = generateMaze({ width: 31, height: 21, algorithm: 'classic' }, 'first');
  for (let y = 1; y < 21; y += 2) {
    for (let x = 1; x < 31; x += 2) {
      expect(open[y * 31 + x + 1] + open[(y - 1) * 31 + x]).toBe(x === 29 && y === 1 ? 0 : 1);
    }
  }
});

test('the backtracker leaves few dead ends, and Prim and Kruskal many', () => {
  const deadEnds = (algorithm) => {
    const maze = generateMaze({ width: 99, height: 99, algorithm }, 'first');
    return maze.carving.filter((tile) => openAround(maze, tile).length === 1).length / (49 * 49);
  };
  expect(deadEnds('backtracker')).toBeLessThan(0.13);
  expect(deadEnds('prim')).toBeGreaterThan(0.28);
  expect(deadEnds('kruskal')).toBeGreaterThan(0.27);
});

test('wilson makes each of the 192 mazes of three cells by three equally often', () => {
  const expected = 100;
  const counts = new Map();
  for (let round = 0; round < 192 * expected; round++) {
    const { open } = generateMaze({ width: 7, height: 7, algorithm: 'wilson' }, `key ${round}`);
    const shape = open.subarray(0, 42).join('');
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(counts.size).toBe(192);
  // With 191 degrees of freedom, a fair generator passes 257 once in a thousand tries.
  expect(chiSquared).toBeLessThan(257);
});

test('the search tries right, down, left, then up', () => {
  const maze = drawnMaze(`
    @@@@@@@
    @     @
    @@@ @@@
    @     @
    @ @@@ @
    @ @   @
    @@@!@@@`);
  const { path, visited } = searchPath(maze);
  expect(path).toEqual([8, 9, 10, 17, 24, 25, 26, 33, 40, 39, 38, 45]);
  // It tried the dead end on the right of the top row, and never the one on the left below.
  expect([...visited.keys()].filter((tile) => visited[tile] && !path.includes(tile))).toEqual([11, 12]);
});

test.each([
  ['3', 3],
  [' 100 ', 100],
  ...['2', '101', '', 'ten', '1e1', '5.5', '-7', '0x10', '1 0'].map((text) => [text, null]),
])('the side %j reads as %s', (text, side) => {
  expect(parseSide(text)).toBe(side);
});
