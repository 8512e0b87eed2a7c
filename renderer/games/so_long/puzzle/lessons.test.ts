import { expect, test } from 'vitest';
import { lessonOn } from './lessons';

test.each([
  ['clearing', [], 'move'],
  ['clearing', ['move'], 'gem'],
  ['clearing', ['move', 'gem'], undefined],
  ['fork', [], undefined],
  ['fork', ['move', 'gem'], 'undo'],
  ['fork', ['move', 'undo'], undefined],
  ['fairy-ring', ['move'], 'hint'],
  ['fairy-ring', ['move', 'gem'], undefined],
  ['hold-still', ['move'], 'wait'],
  ['moat', [], undefined],
])('on %s, after %j, the prompt is for %s', (map, done, deed) => {
  expect(lessonOn(map, done)?.deed).toBe(deed);
});
