import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { SKILLS } from '../../shared/bots/skill';
import { anything, ExpeditionPilot, favouring } from '../bots/pilot';
import { BOSSES, BRICKS, PICK_UPS, WALLS_TO_ENDING } from './catalogue';
import { choiceInput } from './rules';
import { expeditionSetup, REVISIONS } from './revisions';

function diggingOn(pilot) {
  return { next: (level, state, tick) => (state.phase === 'ending' ? choiceInput(1) : pilot.next(level, state, tick)) };
}

function botRuns() {
  const run = (key, bot) => ({ setup: expeditionSetup(`golden ${key}`, true), bot });
  const everyInput = Array.from({ length: 256 }, (_, input) => input);
  return [
    ...['blast', 'swarm', 'gun', 'force', 'craft'].map((family) =>
      run(family, new ExpeditionPilot(SKILLS.strong, family, favouring(family))),
    ),
    run('on', diggingOn(new ExpeditionPilot(SKILLS.strong, 'on', favouring('swarm')))),
    ...['average', 'weak'].map((skill) => run(skill, new ExpeditionPilot(SKILLS[skill], skill, anything))),
    ...['a', 'b'].map((key) => run(key, randomPlayer(key, everyInput))),
  ];
}

test('the golden runs of Expedition are unchanged, and reach every upgrade, brick, pick-up and boss', () => {
  const reached = { broken: new Set(), picked: new Set(), 'boss-beaten': new Set() };
  const runs = checkGoldenRuns({ game: 'blockout', rulesVersion: 2 }, botRuns, ({ type, kind }) =>
    reached[type]?.add(kind),
  );
  expect(reached).toEqual({
    broken: new Set(Object.keys(BRICKS)),
    picked: new Set(Object.keys(PICK_UPS)),
    'boss-beaten': new Set(BOSSES),
  });
  const deepest = (id) => Math.max(...runs.map(({ state }) => state.stacks[id]));
  expect(Object.entries(REVISIONS[0].upgrades).filter(([id, most]) => deepest(id) < Math.min(2, most))).toEqual([]);
  expect(Math.max(...runs.map(({ state }) => state.wall))).toBeGreaterThan(WALLS_TO_ENDING + 7);
});
