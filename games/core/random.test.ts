import { expect, test } from 'vitest';
import { nextInt, nextUint32, seedRandom } from './random';

const draws = (key: string, stream?: string) => {
  const random = seedRandom(key, stream);
  return Array.from({ length: 3 }, () => nextUint32(random));
};

test('a key gives the numbers that stored runs depend on', () => {
  expect(draws('trio')).toMatchInlineSnapshot(`
    [
      1738092385,
      3379098495,
      1607485787,
    ]
  `);
});

test('keys and streams that differ a little give different numbers', () => {
  const all = [draws('a'), draws('b'), draws('A'), draws('aa'), draws('a', 'walls')].flat();
  expect(new Set(all).size).toBe(all.length);
});

test('the first draw is even across neighbouring keys', () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let key = 0; key < 6000; key++) counts[nextInt(seedRandom(String(key)), 6)]++;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
