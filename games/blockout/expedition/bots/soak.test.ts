import { expect, test } from 'vitest';
import { SKILLS } from '../../shared/bots/skill';
import { summaryOf, playExpeditions } from './tuning';

test('in runs with random upgrades no ball leaves the field, sticks or enters a brick, and no wait passes 8 s', () => {
  const figures = summaryOf([...playExpeditions(SKILLS.average, 6), ...playExpeditions(SKILLS.strong, 3)]);
  expect(figures.faults).toBe('');
  expect(figures['longest wait']).toBeLessThanOrEqual(8);
  expect(figures['last five %']).toBeLessThanOrEqual(8);
  expect(figures['bricks/s']).toBeGreaterThanOrEqual(1.5);
});
