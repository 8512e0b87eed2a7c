import { expect, test } from 'vitest';
import { BUILDS, soak } from './tuning';

test('whatever the build, no ball leaves the field, sticks or enters a brick, and no wait passes 8 s', () => {
  const figures = soak([
    ...Object.values(BUILDS).map((prefer) => ({ strength: 'strong', prefer })),
    ...[1, 10].map((rank) => ({ strength: 'average', rank })),
  ]);
  expect(figures.faults).toBe('');
  expect(figures.longestWait).toBeLessThanOrEqual(8);
  expect(figures.lastFive).toBeLessThanOrEqual(8);
  expect(figures.pace).toBeGreaterThanOrEqual(1.5);
});
