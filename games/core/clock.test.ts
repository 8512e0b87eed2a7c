import { expect, test } from 'vitest';
import { Clock } from './clock';

test.each([30, 60, 120, 144])('ten seconds at %i Hz are 1,200 ticks', (rate) => {
  const clock = new Clock();
  let ticks = 0;
  for (let frame = 0; frame < rate * 10; frame++) ticks += clock.ticksFor(1000 / rate);
  expect(ticks + clock.fraction).toBeCloseTo(1200);
});

test('a one-second stall plays only a tenth of a second', () => {
  expect(new Clock().ticksFor(1000)).toBe(12);
});
