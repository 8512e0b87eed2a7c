import { expect, test } from 'vitest';
import { SKILLS } from './pilot';
import { tryPilot } from './tuning';

/** With DESCENT_RUNS set, this prints the figures of docs/descent.md. */
const asked = Number(process.env.DESCENT_RUNS ?? 0);

test('an average player lasts 5 to 10 minutes, and a stronger one scores more', { timeout: 600_000 }, () => {
  const [weak, average, strong] = Object.values(SKILLS).map((skill) => tryPilot(skill, asked || 1));
  if (asked) {
    const heedless = tryPilot({ ...SKILLS.average, wariness: 0 }, asked);
    const greedy = tryPilot({ ...SKILLS.average, greed: 4, reserve: 1.2 }, asked);
    const timid = tryPilot({ ...SKILLS.average, greed: 0 }, asked);
    for (const [name, result] of Object.entries({ weak, average, strong, heedless, greedy, timid })) {
      console.log(name, JSON.stringify(result));
    }
  }
  expect(average.minutes[1]).toBeGreaterThan(5);
  expect(average.minutes[1]).toBeLessThan(10);
  expect(weak.score).toBeLessThan(average.score);
  expect(average.score).toBeLessThan(strong.score);
});
