import { expect, test } from 'vitest';
import { DEFAULT_BINDINGS } from './actions';
import { bindKey, canSwap, refuseKey } from './rebinding';

test.each([
  ['KeyI', null],
  ['ArrowUp', null],
  ['KeyZ', { reason: 'taken', by: 'undo' }],
  ['Tab', { reason: 'reserved' }],
  ['ControlLeft', { reason: 'reserved' }],
])('%s for moving up meets %j', (code, refusal) => {
  expect(refuseKey(DEFAULT_BINDINGS, 'up', code)).toEqual(refusal);
});

test.each([
  ['up', 0, 'KeyI', { up: ['KeyI', 'ArrowUp'] }],
  ['up', 0, 'ArrowUp', { up: ['ArrowUp', 'KeyW'] }],
  ['up', 0, 'KeyZ', { up: ['KeyZ', 'ArrowUp'], undo: ['KeyW'] }],
  ['undo', 1, 'KeyU', { undo: ['KeyZ', 'KeyU'] }],
  ['undo', 1, 'KeyZ', { undo: ['KeyZ'] }],
  ['undo', 1, 'KeyW', { undo: ['KeyZ', 'KeyW'], up: ['ArrowUp'] }],
] as const)('binding %s in place %i to %s', (action, slot, code, change) => {
  expect(bindKey(DEFAULT_BINDINGS, action, slot, code)).toEqual({ ...DEFAULT_BINDINGS, ...change });
});

test('an action’s only key cannot be taken for nothing', () => {
  expect(canSwap(DEFAULT_BINDINGS, 'undo', 1, 'KeyH')).toBe(false);
  expect(canSwap(DEFAULT_BINDINGS, 'undo', 0, 'KeyH')).toBe(true);
});
