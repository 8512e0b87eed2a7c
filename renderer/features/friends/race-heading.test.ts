import { expect, test } from 'vitest';
import { raceHeading } from './race-heading';

test.each([
  ['ghost', 'bo', 'bo beat you'],
  ['ghost', 'Ana', 'Your earlier run was better'],
  ['bot', 'ana', 'ana beat you'],
  ['claim', 'bo', 'Short of what bo claims'],
])('ana loses to the %s of %s', (kind, name, heading) => {
  expect(raceHeading({ name, verdict: 'lost' }, { opponent: { kind } }, 'ana')).toBe(heading);
});
