import { expect, test } from 'vitest';
import { Tutorial } from '../../../play/tutorial/tutorial';
import { tutorialStepsOn } from './tutorial';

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
])('on %s, after %j, the prompt is for %s', (map, done, shown) => {
  const tutorial = new Tutorial(tutorialStepsOn(map), { state: null });
  for (const id of done) tutorial.complete(id);
  expect(tutorial.due.getState()[0]?.id).toBe(shown);
});
