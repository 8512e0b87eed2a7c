import { expect, test, vi } from 'vitest';
import { HeldActions } from './held-actions';

function holdBoth() {
  const receiver = { press: vi.fn(), release: vi.fn() };
  const held = new HeldActions(receiver);
  held.press('KeyD', 'right');
  held.press('ArrowRight', 'right');
  return { held, ...receiver };
}

test('each key presses, and only the last one releases', () => {
  const { held, press, release } = holdBoth();
  expect(press).toHaveBeenCalledTimes(2);
  held.release('KeyD');
  held.release('KeyA');
  expect(release).not.toHaveBeenCalled();
  held.release('ArrowRight');
  expect(release.mock.calls).toEqual([['right']]);
});

test('a key whose release was never heard does not hold the action later', () => {
  const { held, release } = holdBoth();
  held.releaseAll();
  held.press('KeyD', 'right');
  held.release('KeyD');
  expect(release).toHaveBeenCalledTimes(2);
});
