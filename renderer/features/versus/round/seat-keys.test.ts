import { expect, test } from 'vitest';
import { ACTION } from '../../../../games/core/arena/round';
import { directionInput, LEFT, UP } from '../../../../games/core/direction';
import { SeatKeys } from './seat-keys';

const [up, left] = [UP, LEFT].map(directionInput);
const ticks = (keys, count) => Array.from({ length: count }, () => keys.next());

test('the last direction that is still held counts, and the action lasts one tick', () => {
  const keys = new SeatKeys();
  for (const action of ['up', 'left', 'run']) keys.press(action);
  expect(ticks(keys, 5)).toEqual([up, left, ACTION, left, left]);
  keys.release('left');
  expect(ticks(keys, 2)).toEqual([up, up]);
});

test('a tap between two ticks is not lost', () => {
  const keys = new SeatKeys();
  keys.press('up');
  keys.release('up');
  expect(ticks(keys, 2)).toEqual([up, 0]);
});
