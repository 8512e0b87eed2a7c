import { expect, test } from 'vitest';
import { descentDemo } from './pilot';
import { SKILLS } from './skills';
import { playTrial } from './tuning';

test('a pilot that minds the creatures is bitten less, and gets deeper', { timeout: 120_000 }, () => {
  const total = (skill) => {
    const runs = ['a', 'b', 'c'].map((key) => playTrial(skill, key));
    const depth = runs.reduce((sum, { floor }) => sum + floor.depth, 0);
    return { depth, bitesToAFloor: runs.reduce((sum, { bites }) => sum + bites, 0) / depth };
  };
  const [wary, heedless] = [1, 0].map((wariness) => total({ ...SKILLS.strong, wariness }));
  expect(wary.depth).toBeGreaterThan(heedless.depth);
  expect(wary.bitesToAFloor).toBeLessThan(heedless.bitesToAFloor / 2);
});

test.each([
  [{ bots: ['weak', 'strong'] }, 'one-bot-only'],
  [{ rank: 6 }, 'no-such-rank'],
  [{ prefer: ['felt', 'boots'] }, 'no-such-relic'],
])('a demo refuses %j', (options, code) => {
  expect(() => descentDemo('a', options)).toThrow(code);
});
