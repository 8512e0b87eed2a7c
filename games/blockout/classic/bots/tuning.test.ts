import { describe, expect, test } from 'vitest';
import { SKILLS } from '../../shared/bots/skill';
import { playTrials, quantile } from './tuning';

const KEYS = 21;
const trials = Object.fromEntries(Object.entries(SKILLS).map(([name, skill]) => [name, playTrials(skill, KEYS)]));

test.each([
  ['weak', 1, 3],
  ['average', 3, 10],
  ['strong', 10, 30],
])('the median run of the %s autopilot lasts from %i to %i minutes', (skill, least, most) => {
  expect(quantile(trials[skill], 'minutes', 0.5)).toBeGreaterThan(least);
  expect(quantile(trials[skill], 'minutes', 0.5)).toBeLessThan(most);
});

test('no autopilot lasts for ever', () => {
  expect(Object.values(trials).flatMap((runs) => runs.filter(({ finished }) => !finished))).toEqual([]);
});

describe('the strong autopilot', () => {
  test('lasts 10 minutes on most keys', () => {
    expect(quantile(trials.strong, 'minutes', 0.2)).toBeGreaterThan(10);
  });

  test('averages a wall at least every 90 s on each key', () => {
    expect(quantile(trials.strong, 'secondsPerWall', 1)).toBeLessThan(90);
  });

  test('steers calmly enough to keep its log small', () => {
    expect(quantile(trials.strong, 'logBytesPerSecond', 1)).toBeLessThan(12);
  });
});
