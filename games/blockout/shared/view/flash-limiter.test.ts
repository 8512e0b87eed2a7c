import { expect, test } from 'vitest';
import { FlashLimiter } from './flash-limiter';

test.each([1, 1000 / 144, 1000 / 60, 1000 / 3, 100])('asked every %f ms, no second holds a fourth flash', (frameMs) => {
  const limiter = new FlashLimiter();
  const flashes = Array.from({ length: 4000 }, (_, frame) => frame * frameMs).filter((time) => limiter.allows(time));
  expect(flashes.length).toBeGreaterThan(10);
  for (let index = 3; index < flashes.length; index++)
    expect(flashes[index] - flashes[index - 3]).toBeGreaterThan(999.99);
});

test('the hits of one frame flash together, and a refusal does not put off the next flash', () => {
  const limiter = new FlashLimiter();
  expect([0, 0, 16, 330, 340].map((time) => limiter.allows(time))).toEqual([true, true, false, false, true]);
});
