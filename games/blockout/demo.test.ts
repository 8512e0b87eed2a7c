import { expect, test } from 'vitest';
import { Clock } from '../core/clock';
import { TICKS_PER_SECOND } from '../core/game';
import { LogSource } from '../core/input-log';
import { Playthrough } from '../core/playthrough';
import { classicRules } from './classic/rules/rules';
import { classicDemo } from './classic/bots/autopilot';

const TICKS = 180 * TICKS_PER_SECOND;
const { setup, bot } = classicDemo('marble');
const demo = new Playthrough(classicRules, setup, bot);
while (demo.tick < TICKS && !demo.over) demo.step();

test('the demo plays its key, and brings down two walls in three minutes', () => {
  expect(setup).toMatchObject({ key: 'marble', keyChosen: true });
  expect(demo.outcome()).toMatchObject({ ticks: TICKS, assisted: false });
  expect(demo.outcome().stats.walls).toBeGreaterThanOrEqual(2);
});

test.each([
  ['at 30 Hz', () => 1000 / 30, 180],
  ['at 60 Hz', () => 1000 / 60, 180],
  ['at 144 Hz', () => 1000 / 144, 180],
  // Only a tenth of the stalled second is played.
  ['with a one-second stall', (frame) => (frame === 300 ? 1000 : 1000 / 60), 180.9],
])('its inputs give the same run, at the same pace, when drawn %s', (_name, frameMs, seconds) => {
  const run = new Playthrough(classicRules, setup, new LogSource(demo.log.toBytes()));
  const clock = new Clock();
  let elapsedMs = 0;
  for (let frame = 0; run.tick < TICKS && !run.over; frame++) {
    elapsedMs += frameMs(frame);
    for (let due = clock.ticksFor(frameMs(frame)); due > 0 && run.tick < TICKS; due--) run.step();
  }
  expect(run.state).toEqual(demo.state);
  expect(run.events).toEqual(demo.events);
  expect(elapsedMs / 1000).toBeCloseTo(seconds, 1);
});
