import { expect, test } from 'vitest';
import { checkGoldenRuns, randomPlayer } from '../../../test-golden-runs';
import { DescentPilot } from '../bots/pilot';
import { SKILLS } from '../bots/skills';
import { FEATURES, RELICS, SPECIES } from './catalogue';
import { descentSetup, REVISIONS } from './revisions';
import { answerInput, FINDS } from './state';

test('the golden runs of the first revision are unchanged, and reach every find, event, kind of floor and mood of a hunter', () => {
  const [events, carvers, moods] = [new Set(), new Set(), new Set()];
  checkGoldenRuns(
    { game: 'maze', rulesVersion: 2 },
    () => [],
    ({ kind }, { state }) => {
      events.add(kind);
      carvers.add(state.floor.algorithm);
      for (const { mood } of state.hunters) moods.add(mood);
    },
  );
  expect(events).toEqual(
    new Set([
      'oil',
      'coins',
      'gem',
      'chest',
      'map',
      'compass',
      'pick',
      'step',
      'dig',
      'tread',
      'roar',
      'bite',
      'stairs',
      'arrive',
      'dark',
    ]),
  );
  expect(carvers).toEqual(new Set(REVISIONS[0].growth.carvers));
  expect(moods).toEqual(new Set(['asleep', 'prowling', 'hunting', 'searching', 'sated']));
});

/** Between them the pilots want every relic, and play every rank. The first goes on after its win. */
function regionRuns() {
  const taken = new Set();
  const pilots = [1, 1, 1, 1, 1, 2, 3, 4, 5].map((rank, index) => {
    const key = `golden ${index}`;
    const wanted = [];
    const pilot = new DescentPilot({ ...SKILLS.strong, wariness: 0.97 }, key, wanted);
    const next = (level, state) => {
      if (state.phase === 'camp') wanted.splice(0, Infinity, ...RELICS.filter((relic) => !taken.has(relic)));
      if (state.phase === 'arriving') for (const relic of state.relics) taken.add(relic);
      return state.phase === 'dawn' && index === 0 ? answerInput(1) : pilot.next(level, state);
    };
    return { setup: descentSetup(key, true, rank), bot: { next } };
  });
  const everyInput = Array.from({ length: 64 }, (_, input) => input);
  return [...pilots, { setup: descentSetup('a', false), bot: randomPlayer('a', everyInput, 90) }];
}

test(
  'the golden runs of the five regions are unchanged, and reach every event, creature, relic, rank and ending',
  { timeout: 120_000 },
  () => {
    const events = new Set();
    const runs = checkGoldenRuns({ game: 'maze', rulesVersion: 5 }, regionRuns, ({ kind }) => events.add(kind));
    const reached = (read) => new Set(runs.flatMap(({ state }) => read(state)));
    const others = 'step dig throw ring tread roar bite sip clash crash unsealed stairs relic dawn arrive dark';
    expect(events).toEqual(new Set([...FINDS, ...FEATURES, ...others.split(' ')]));
    expect(reached(({ met }) => met)).toEqual(new Set(SPECIES));
    expect(reached(({ relics }) => relics)).toEqual(new Set(RELICS));
    expect(reached(({ rank }) => rank).size).toBe(REVISIONS[1].ranks.length);
    expect(reached(({ won, floor }) => (won ? (floor.depth > 15 ? 'on' : 'home') : 'lost'))).toEqual(
      new Set(['on', 'home', 'lost']),
    );
  },
);
