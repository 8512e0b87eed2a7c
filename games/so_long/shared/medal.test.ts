import { expect, test } from 'vitest';
import { medalFor } from './medal';

test.each([
  [19, 20, 'gold'],
  [20, 20, 'gold'],
  [22, 20, 'silver'],
  [24, 20, 'bronze'],
  [6, 4, 'silver'],
  [7, 4, 'bronze'],
  [110, 100, 'silver'],
  [111, 100, 'bronze'],
])('%i moves on par %i earn %s', (moves, par, medal) => {
  expect(medalFor(moves, par)).toBe(medal);
});
