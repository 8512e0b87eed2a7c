import { expect, test } from 'vitest';
import { countBricks, generateWall, neighboursOf } from './walls';
import { NEWEST } from './revisions';

const walls = Array.from({ length: 2000 }, (_, index) =>
  generateWall({ key: `key ${index % 100}`, revision: NEWEST }, Math.floor(index / 100)),
);

function countPatches(wall) {
  const rest = [...wall];
  const erase = (cell) => {
    if (rest[cell] === null) return false;
    rest[cell] = null;
    neighboursOf(cell).forEach(erase);
    return true;
  };
  return [...wall.keys()].filter(erase).length;
}

test('a wall is 8 by 7', () => {
  expect(new Set(walls.map((wall) => wall.length))).toEqual(new Set([56]));
});

test.each([
  [0, 18, 30],
  [1, 19, 31],
  [14, 32, 44],
  [500, 32, 44],
])('wall %i has %i to %i bricks', (index, fewest, most) => {
  const counts = Array.from({ length: 200 }, (_, key) =>
    countBricks(generateWall({ key: `${key}`, revision: NEWEST }, index)),
  );
  expect([Math.min(...counts), Math.max(...counts)]).toEqual([fewest, most]);
});

test('a wall grows from 1 to 5 seeds', () => {
  const patches = walls.map(countPatches);
  expect(Math.min(...patches)).toBe(1);
  expect(Math.max(...patches)).toBeGreaterThan(2);
  expect(Math.max(...patches)).toBeLessThanOrEqual(5);
});

test.each([
  ['yellow', 0.44],
  ['brown', 0.2],
  ['red', 0.13],
  ['blue', 0.1],
  ['purple', 0.1],
  ['green', 0.03],
])('%s makes up %f of all bricks', (colour, share) => {
  const bricks = walls.flat().filter((brick) => brick !== null);
  expect(bricks.filter((brick) => brick === colour).length / bricks.length).toBeCloseTo(share, 2);
});

test('a key and a place in the sequence fix a wall', () => {
  expect(generateWall({ key: 'key 7', revision: NEWEST }, 3)).toEqual(walls[307]);
  expect(new Set(walls.map((wall) => wall.join())).size).toBe(walls.length);
});
