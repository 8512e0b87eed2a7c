import { beforeEach, expect, test, vi } from 'vitest';
import { usePad } from '../../../platform/input/pad-target';
import { handOver, holdPad, inputsOf, keySetsOf } from './holders';
import { isReserved, keySets, rebind } from './key-sets';

const settings = vi.hoisted(() => ({}));
vi.mock('../../../platform/data/arcade', () => ({
  useArcade: { getState: () => ({ settings }) },
  changeSettings: (change) => Object.assign(settings, change),
}));

const NAMES = ['ana', 'bea', 'cy'];
const allKeys = () => keySets().flatMap(Object.values);

beforeEach(() => {
  Object.assign(settings, { keySets: [], keySetHolders: [] });
  for (const name of NAMES) holdPad(name, undefined);
  usePad.setState({ connected: [4] });
});

test('the three sets share no key and have no Shift, before and after a key is moved from one to another', () => {
  expect([new Set(allKeys()).size, allKeys().filter(isReserved)]).toEqual([24, []]);
  rebind(2, 'run', 'KeyW');
  expect([keySets()[2].run, keySets()[0].up, new Set(allKeys()).size]).toEqual(['KeyW', 'KeyU', 24]);
  expect(['ShiftLeft', 'Space', 'Escape'].every(isReserved)).toBe(true);
});

test('people keep their keys when another takes a pad, and get a free set if the pad goes', () => {
  handOver('ana', { pad: 4 }, NAMES);
  expect(keySetsOf(NAMES)).toEqual([undefined, 1, 2]);
  usePad.setState({ connected: [] });
  expect(keySetsOf(NAMES)).toEqual([0, 1, 2]);
});

test('a pad has one holder, and a person alone has every pad and key', () => {
  const inputs = inputsOf(NAMES);
  holdPad('ana', 4);
  holdPad('cy', 4);
  expect(inputs.map(({ holdsPad }) => holdsPad(4))).toEqual([false, false, true]);
  const [alone] = inputsOf(['bea']);
  expect([alone.holdsPad(4), alone.bindings().up]).toEqual([true, ['KeyW', 'ArrowUp', 'KeyI']]);
});
