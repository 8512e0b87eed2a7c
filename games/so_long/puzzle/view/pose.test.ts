import { expect, it } from 'vitest';
import { directionInput, RIGHT } from '../../../core/direction';
import { soLongRules, UNDO, WAIT } from '../rules/rules';
import { buildLevel } from '../rules/level';
import { Pose } from './pose';

/** For each input, the hero's pose at every tick of its motion. */
function film(row, ...inputs) {
  const level = buildLevel(['1'.repeat(row.length), row, '1'.repeat(row.length)]);
  const state = soLongRules.start(level);
  return inputs.map((input) => {
    const poses = [];
    do {
      soLongRules.step(level, state, poses.length === 0 ? input : 0, []);
      poses.push(new Pose().follow(state, level, 0));
    } while (state.wait > 0);
    return poses;
  });
}

const longestJump = (values) => Math.max(...values.slice(1).map((value, tick) => Math.abs(value - values[tick])));

it('glides over ice, arrives at the gem only at its end, and glides back on undo', () => {
  const [slide, undo] = film('1PIIIICE1', directionInput(RIGHT), UNDO);
  expect([slide[0].x, slide.at(-1).x, undo[0].x, undo.at(-1).x]).toEqual([1, 6, 6, 1]);
  expect(longestJump(slide.map(({ x }) => x))).toBeLessThan(0.2);
  for (const pose of [...slide, ...undo]) expect(pose.hasArrived).toBe(pose.x >= 5.5);
});

it('never shows the hero between two portals, while the camera crosses over', () => {
  const [step, undo] = film('1PO1111OCE1', directionInput(RIGHT), UNDO);
  for (const poses of [step, undo]) {
    expect(poses.filter(({ x }) => x > 2 && x < 7)).toEqual([]);
    expect(poses.some(({ focusX }) => focusX > 2 && focusX < 7)).toBe(true);
  }
  expect(step.at(-1)).toMatchObject({ x: 7, size: 1 });
  expect(undo.at(-1)).toMatchObject({ x: 1, size: 1 });
});

it('stands still on a portal during a wait', () => {
  const [, wait] = film('1PO1OCE1', directionInput(RIGHT), WAIT);
  for (const pose of wait) expect(pose).toMatchObject({ x: 4, size: 1, walks: false });
});
