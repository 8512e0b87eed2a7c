import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { descentPilot } from '../bots/pilot';
import { descentSetup, REVISIONS } from './revisions';
import { FINDS } from './state';

function botRuns() {
  const everyInput = Array.from({ length: 32 }, (_, input) => input);
  return [
    ...['strong', 'strong', 'strong', 'average', 'average', 'weak'].map((strength, key) => ({
      setup: descentSetup(`golden ${key}`, true),
      bot: descentPilot(strength, `${key}`),
    })),
    ...['a', 'b', 'c'].map((key) => ({ setup: descentSetup(key, false), bot: randomPlayer(key, everyInput, 90) })),
  ];
}

test('the golden runs of Descent are unchanged, and reach every find, event, kind of floor and mood of a hunter', () => {
  const [events, carvers, moods] = [new Set(), new Set(), new Set()];
  checkGoldenRuns({ game: 'maze', rulesVersion: 2 }, botRuns, ({ kind }, { state }) => {
    events.add(kind);
    carvers.add(state.floor.algorithm);
    for (const { mood } of state.hunters) moods.add(mood);
  });
  expect(events).toEqual(new Set([...FINDS, 'step', 'dig', 'tread', 'roar', 'bite', 'stairs', 'arrive', 'dark']));
  expect(carvers).toEqual(new Set(REVISIONS[0].carvers));
  expect(moods).toEqual(new Set(['asleep', 'prowling', 'hunting', 'searching', 'sated']));
});
