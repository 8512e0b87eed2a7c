import { expect, test } from 'vitest';
import { codeOf, openCode } from '../../../core/challenges/challenges';
import { FLASK, GLIMPSE_TICKS, LANTERN_HOLDS, PHASE_TICKS } from './constants';
import { descentRules } from './rules';
import { descentSetup, REVISIONS } from './revisions';
import { SHUTTER, SWING } from './state';
import { drawnFloorIn, hold, walk } from './test-floors';

// What the first revision has. The regions' rules are tested beside this file.
const [FIRST] = REVISIONS;
const { walkTicks: WALK_TICKS, satedTicks: SATED_TICKS } = FIRST;
const BITE = FIRST.creatures.hunter.drinks;
const drawnFloor = (...rows) => drawnFloorIn(FIRST, ...rows);

const corridor = (row: string) => drawnFloor('#'.repeat(row.length), row, '#'.repeat(row.length));
const standing = (state) => descentRules.standing({ key: 'test', revision: FIRST }, state, 0);

/** A ring, with the player in a dead end off it. */
const ring = () =>
  drawnFloor('###########', '#H........#', '#.#.#####.#', '#.........#', '#######.###', '#######@###', '###########');

test('treasure scores at the stairs, and what light is left comes along', () => {
  const state = corridor('#@$C>#');
  walk(state, 'RR');
  expect(state).toMatchObject({ carried: 330, score: 0 });
  walk(state, 'R');
  hold(state, 0, PHASE_TICKS.leaving + PHASE_TICKS.arriving);
  expect(state).toMatchObject({ carried: 0, score: 480, phase: 'exploring', floor: { depth: 4 } });
  expect(state.oil).toBe(4000 - 3 * WALK_TICKS + state.floor.gift);
});

test('the run ends with the light, and what was carried is lost', () => {
  const state = corridor('#@$>#');
  walk(state, 'R');
  expect(hold(state, 0, state.oil + PHASE_TICKS.fading)).toEqual(['dark']);
  expect(descentRules.isOver(state)).toBe(true);
  expect(standing(state)).toMatchObject({ score: 0, rank: [0, -3], stats: { lost: 30 } });
});

test('oil fills the lantern up to its brim, and the map and compass work at once', () => {
  const state = corridor('#@oocm>#');
  walk(state, 'R');
  expect(state.oil).toBe(4000 - WALK_TICKS + FLASK);
  state.oil = LANTERN_HOLDS;
  walk(state, 'R');
  expect(state.oil).toBe(LANTERN_HOLDS);
  walk(state, 'RR');
  expect(state).toMatchObject({ compass: true, glimpse: GLIMPSE_TICKS });
});

test('a pick breaks one wall, and is not spent on the outer one', () => {
  const state = corridor('#@#.#>#');
  expect([...walk(state, 'U', SWING), ...walk(state, 'L', SWING), ...walk(state, 'D', SWING)]).toEqual([]);
  expect(walk(state, 'RRR', SWING)).toEqual(['dig', 'step']);
  expect(state).toMatchObject({ picks: 0, player: { tile: 10 } });
});

test('the hunter is heard first, then sees the lantern, bites once and leaves', () => {
  const state = ring();
  const kinds = [];
  while (state.bites === 0 && state.oil > 0) kinds.push(...hold(state, 0, 1));
  expect([...new Set(kinds)]).toEqual(['tread', 'roar', 'bite']);
  expect(state.oil).toBe(4000 - state.phaseTicks - BITE);
  expect(hold(state, 0, SATED_TICKS - 1)).not.toContain('bite');
});

test('it walks past whoever hides their light in a dead end', () => {
  const state = ring();
  expect(new Set(hold(state, SHUTTER, 3900))).toEqual(new Set(['tread']));
});

test.each([
  ['a step', 'U', 0, 'hunting'],
  ['no creeping step', 'U', SHUTTER, 'prowling'],
])('round a corner it hears %s', (_what, route, buttons, mood) => {
  const state = ring();
  Object.assign(state.hunters[0], { tile: 31, from: 31, mood: 'prowling', goal: 14, stride: -100 });
  walk(state, route, buttons);
  expect(state.hunters[0].mood).toBe(mood);
});

test('a chest is heard from afar, however quietly it is reached', () => {
  const state = ring();
  state.floor.finds.push({ kind: 'chest', tile: 51 });
  expect(walk(state, 'U', SHUTTER)).toContain('roar');
});

test('a code holds the key and the rank, and other settings are refused', () => {
  const setup = descentSetup('лампа', true, 3);
  const earlier = { ...setup, rulesVersion: 2, settings: {} };
  for (const each of [setup, earlier]) expect(openCode(codeOf(each)).setup).toEqual(each);
  for (const settings of [{}, { rank: 0 }, { rank: 6 }, { rank: 1.5 }, { rank: '1' }, { rank: 1, width: 9 }]) {
    expect(() => descentRules.load({ ...setup, settings })).toThrow('invalid-setup');
  }
  expect(() => descentRules.load({ ...earlier, settings: { rank: 1 } })).toThrow('invalid-setup');
});
