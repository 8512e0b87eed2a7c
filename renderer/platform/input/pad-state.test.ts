import { expect, test } from 'vitest';
import { AT_REST, type PadState, readPad } from './pad-state';

const stick = (x: number, y: number) => ({ mapping: 'standard', axes: [x, y], buttons: [] });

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
  const pad = { mapping: 'standard', axes: [], buttons: [{ pressed: false }, { pressed: true }] };
  expect(readPad(pad, AT_REST)).toEqual({ ...AT_REST, buttons: new Set(['east']) });
});

/** The states of a pad with no known layout, as its axes take each of these values in turn. */
function unknownPad(...frames: number[][]): PadState[] {
  let state = AT_REST;
  return frames.map((axes) => (state = readPad({ mapping: '', axes, buttons: [] }, state)));
}

test('no button of an unknown pad restarts, undoes, asks for a hint or moves', () => {
  const buttons = Array.from({ length: 32 }, () => ({ pressed: true }));
  expect(readPad({ mapping: '', axes: [], buttons }, AT_REST).buttons).toEqual(
    new Set(['south', 'east', 'leftShoulder', 'rightShoulder', 'start']),
  );
});

test('an unknown axis counts only once it has been seen at rest, so a pedal holds nothing down', () => {
  expect(unknownPad([0, -1], [0, -1], [1, -1]).map(({ stick: pushed }) => pushed)).toEqual([null, null, 'right']);
});

test('an unknown pad’s D-pad is read from one axis or from two', () => {
  const pressed = (...frames: number[][]): string[] => unknownPad(...frames).map(({ buttons }) => [...buttons].join());
  const hat = [0, 9 / 7, -1, -3 / 7, 3 / 7, 23 / 7].map((value) => [0, 0, 0, 0, 0, 0, 0, 0, 0, value]);
  expect(pressed(...hat)).toEqual(['', '', 'up', 'right', 'down,left', '']);
  const triggersUp = [0, 0, -1, 0, 0, -1];
  expect(pressed([...triggersUp, 0, 0], [...triggersUp, -1, 0], [...triggersUp, 0, 1])).toEqual(['', 'left', 'down']);
});
