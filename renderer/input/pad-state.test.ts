import { expect, test } from 'vitest';
import { AT_REST, readPad } from './pad-state';

const stick = (x: number, y: number) => ({ axes: [x, y], buttons: [] });

test('stick drift is nothing', () => {
  expect(readPad(stick(0.25, -0.28), AT_REST)).toEqual(AT_REST);
});

test('a stick that trembles at the threshold, or on a diagonal, presses once', () => {
  let state = AT_REST;
  const path = [
    [0.5, 0],
    [0.62, 0],
    [0.55, 0],
    [0.7, 0.72],
    [0.7, 0.68],
    [0.3, 0.9],
    [0, 0.2],
  ];
  const directions = path.map(([x, y]) => (state = readPad(stick(x, y), state)).stick);
  expect(directions).toEqual([null, 'right', 'right', 'right', 'right', 'down', null]);
});

test('the tilt starts from nothing at the dead zone’s edge, and reaches the full speed', () => {
  expect(readPad(stick(0.65, 0), AT_REST).tilt).toBeCloseTo(0.5);
  expect(readPad(stick(-1, 0), AT_REST).tilt).toBe(-1);
});

test('a pad with no stick still has its buttons', () => {
  const pad = { axes: [], buttons: [{ pressed: false }, { pressed: true }] };
  expect(readPad(pad, AT_REST)).toEqual({ ...AT_REST, buttons: new Set(['east']) });
});
