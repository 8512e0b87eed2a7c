import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { Autopilot, SKILLS } from '../bots/autopilot';
import { COLOURS } from './bricks';
import { blockoutSetup } from './rules';

function botRuns() {
  const skills = ['strong', 'strong', 'average', 'average', 'weak', 'weak'];
  const everySpeed = Array.from({ length: 32 }, (_, input) => input);
  return [
    ...skills.map((skill, key) => ({
      setup: blockoutSetup(`golden ${key}`, true),
      bot: new Autopilot(SKILLS[skill], `${key}`),
    })),
    ...['a', 'b', 'c'].map((key) => ({ setup: blockoutSetup(key, false), bot: randomPlayer(key, everySpeed) })),
  ];
}

test('the golden runs of Classic are unchanged, and reach every brick and event', () => {
  const reached = new Set();
  checkGoldenRuns({ game: 'blockout', rulesVersion: 1 }, botRuns, ({ type, colour }) => reached.add(colour ?? type));
  const events = ['served', 'edge', 'paddle', 'cracked', 'magnet', 'cleared', 'slide', 'lost'];
  expect(reached).toEqual(new Set([...COLOURS, ...events]));
});
