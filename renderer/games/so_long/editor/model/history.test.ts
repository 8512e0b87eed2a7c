import { expect, test } from 'vitest';
import { begin, MAX_STEPS, record, stepBack, stepForward } from './history';

const twoEdits = record(record(begin(['a']), ['b']), ['c']);

test('undo and redo walk the edits, and stop at both ends', () => {
  expect(stepBack(twoEdits).present).toEqual(['b']);
  expect(stepBack(stepBack(stepBack(twoEdits))).present).toEqual(['a']);
  expect(stepForward(stepForward(stepBack(twoEdits)))).toEqual(twoEdits);
});

test('an edit ends the redo steps, unless it changes nothing', () => {
  expect(record(stepBack(twoEdits), ['d'])).toEqual({ past: [['a'], ['b']], present: ['d'], future: [] });
  expect(record(stepBack(twoEdits), ['b']).future).toEqual([['c']]);
});

test('the oldest steps are forgotten', () => {
  let history = begin(['0']);
  for (let step = 1; step <= MAX_STEPS + 5; step++) history = record(history, [String(step)]);
  expect(history.past[0]).toEqual(['5']);
});
