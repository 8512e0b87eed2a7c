import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../shared/bots/skill';
import { playSamples, quantile } from './tuning';

const KEYS = 21;
const samples = Object.fromEntries(Object.entries(SKILLS).map(([name, skill]) => [name, playSamples(skill, KEYS)]));

test.each([
  ['weak', 1, 3],
  ['average', 3, 10],
  ['strong', 10, 30],
])('the median run of the %s autopilot lasts from %i to %i minutes', (skill, least, most) => {
  expect(quantile(samples[skill], 'minutes', 0.5)).toBeGreaterThan(least);
  expect(quantile(samples[skill], 'minutes', 0.5)).toBeLessThan(most);
});

test('no autopilot lasts for ever', () => {
  expect(Object.values(samples).flatMap((runs) => runs.filter(({ finished }) => !finished))).toEqual([]);
});

describe('the strong autopilot', () => {
  test('lasts 10 minutes on most keys', () => {
    expect(quantile(samples.strong, 'minutes', 0.2)).toBeGreaterThan(10);
  });

  test('averages a wall at least every 90 s on each key', () => {
    expect(quantile(samples.strong, 'secondsPerWall', 1)).toBeLessThan(90);
  });

  test('steers calmly enough to keep its log small', () => {
    expect(quantile(samples.strong, 'logBytesPerSecond', 1)).toBeLessThan(12);
  });
});
