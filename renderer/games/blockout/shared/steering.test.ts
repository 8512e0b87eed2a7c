import { expect, test } from 'vitest';
import { classicRules } from '../../../../games/blockout/classic/rules/rules';
import { inputSpeed, speedInput } from '../../../../games/blockout/shared/rules/steering';
import { classicSpeed, Steering } from './steering';
import { NEWEST } from '../../../../games/blockout/classic/rules/revisions';

const paddle = { x: 0.5, previousX: 0.5, purple: false };

test.each([
  [0, -1],
  [0.275, -0.5],
  [0.399, -0.125],
  [0.4, 0],
  [0.5, 0],
  [0.6, 0],
  [0.601, 0.125],
  [0.725, 0.5],
  [1, 1],
])('in Classic mode a pointer at %f asks for a speed of %f', (x, speed) => {
  expect(inputSpeed(speedInput(classicSpeed(x)))).toBe(speed);
});

test('in Follow mode the paddle comes to rest under the pointer', () => {
  const level = { key: 'a', revision: NEWEST };
  const state = classicRules.start(level);
  const steering = new Steering();
  steering.point(0.8);
  for (let tick = 0; tick < 60; tick++)
    classicRules.step(level, state, speedInput(steering.speed('follow', state.paddle)), []);
  expect(state.paddle.x).toBeCloseTo(0.8, 2);
  expect(speedInput(steering.speed('follow', state.paddle))).toBe(0);
});

test('the device used last steers, and each reaches the same top speed', () => {
  const steering = new Steering();
  const speeds = [
    () => steering.point(1),
    () => steering.press(-1),
    () => steering.press(1),
    () => steering.release(1),
    () => steering.tilt(0),
    () => steering.tilt(1),
    () => steering.point(0),
    () => steering.tilt(1),
    () => steering.releaseAll(),
  ].map((use) => {
    use();
    return steering.speed('classic', paddle);
  });
  expect(speeds).toEqual([1, -1, 1, -1, -1, 1, -1, -1, 0]);
});

test.each(['classic', 'follow'] as const)(
  'after a pause in %s mode, a tremble leaves the paddle where it is',
  (mode) => {
    const aside = { ...paddle, x: 0.2 };
    const steering = new Steering();
    steering.nudge(0.7, mode, aside);
    expect(steering.speed(mode, aside)).toBe(1);
    steering.releaseAll();
    steering.nudge(0.0005, mode, aside);
    expect(speedInput(steering.speed(mode, aside))).toBe(0);
  },
);
