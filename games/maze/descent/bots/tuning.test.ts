import { expect, test } from 'vitest';
import { SKILLS } from './pilot';
import { tryPilot } from './tuning';

/** With DESCENT_RUNS set, this prints the figures of docs/descent.md. */
const asked = Number(process.env.DESCENT_RUNS ?? 0);

test('a fair player lasts 5 to 10 minutes, and a stronger one scores more', { timeout: 600_000 }, () => {
  const [easy, fair, hard] = Object.values(SKILLS).map((skill) => tryPilot(skill, asked || 1));
  if (asked) {
    const heedless = tryPilot({ ...SKILLS.fair, wariness: 0 }, asked);
    const greedy = tryPilot({ ...SKILLS.fair, greed: 4, reserve: 1.2 }, asked);
    const timid = tryPilot({ ...SKILLS.fair, greed: 0 }, asked);
    for (const [name, figures] of Object.entries({ easy, fair, hard, heedless, greedy, timid })) {
      console.log(name, JSON.stringify(figures));
    }
  }
  expect(fair.minutes[1]).toBeGreaterThan(5);
  expect(fair.minutes[1]).toBeLessThan(10);
  expect(easy.score).toBeLessThan(fair.score);
  expect(fair.score).toBeLessThan(hard.score);
});
