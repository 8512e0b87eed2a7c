import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { Autopilot } from '../bots/autopilot';
import { SKILLS } from '../../shared/bots/skill';
import { COLOURS } from '../../shared/rules/colours';
import { classicSetup } from './revisions';

function botRuns() {
  const skills = ['strong', 'strong', 'average', 'average', 'weak', 'weak'];
  const everySpeed = Array.from({ length: 32 }, (_, input) => input);
  return [
    ...skills.map((skill, key) => ({
      setup: classicSetup(`golden ${key}`, true),
      bot: new Autopilot(SKILLS[skill], `${key}`),
    })),
    ...['a', 'b', 'c'].map((key) => ({ setup: classicSetup(key, false), bot: randomPlayer(key, everySpeed) })),
  ];
}

test('the golden runs of Classic are unchanged, and reach every brick and event', () => {
  const reached = new Set();
  checkGoldenRuns({ game: 'blockout', rulesVersion: 1 }, botRuns, ({ type, colour }) => reached.add(colour ?? type));
  const events = ['served', 'edge', 'paddle', 'cracked', 'magnet', 'cleared', 'slide', 'lost'];
  expect(reached).toEqual(new Set([...COLOURS, ...events]));
});
