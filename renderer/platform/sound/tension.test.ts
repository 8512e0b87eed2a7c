import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import { clockTension, follow, layerVolume, ramp } from './tension';

test('layers come in one after another, over a melody that always plays', () => {
  const layers = ['melody', 'drums', 'drive', 'alarm'] as const;
  const volumes = [0, 0.35, 0.65, 1].map((tension) => layers.map((layer) => layerVolume(layer, tension)).join(''));
  expect(volumes).toEqual(['1000', '1100', '1110', '1111']);
});

test('what is heard rises fast, falls slowly, and does not overshoot', () => {
  expect(follow(0, 1, 0.75)).toBeCloseTo(0.5);
  expect(follow(1, 0, 0.7)).toBeCloseTo(0.9);
  expect([follow(0, 0.4, 60), follow(1, 0.4, 60)]).toEqual([0.4, 0.4]);
});

test("only a match's last seconds are tense", () => {
  expect([120, 19, 5].map((seconds) => clockTension(seconds * TICKS_PER_SECOND))).toEqual([0, 0.5, 1]);
});

test('a ramp of no length is a step', () => {
  expect([1, 2, 3].map((value) => ramp(value, 2, 2))).toEqual([0, 1, 1]);
});
