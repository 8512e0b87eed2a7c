import { expect, test } from 'vitest';
import { directionInput, RIGHT } from '../../../core/direction';
import { FEATURE_TICKS, PHASE_TICKS, QUESTION_TICKS, VENT_OIL } from './constants';
import { standingAt } from './grid';
import { lightReach, paceOf, priceOf } from './relics';
import { NEWEST } from './revisions';
import { arrival, descentRules, wentHome } from './rules';
import { answerInput, LURE, SHUTTER } from './state';
import { drawnFloor, hold, walk } from './test-floors';

const LEVEL = { key: 'test', revision: NEWEST, rank: 1 };

/** One row, and below it a closed room that gives prowlers a junction to aim for. */
function corridor(row: string) {
  const rows = ['', row, '', '#...', '##.', ''].map((each) => each.padEnd(row.length, '#'));
  const state = drawnFloor(...rows);
  for (const hunter of state.hunters)
    if (hunter.species !== 'snapper') Object.assign(hunter, { mood: 'searching', patience: 9999 });
  return state;
}

test('a bite cracks a pane, and the last ends the run', () => {
  const state = corridor('#@..H#');
  hold(state, 0, 200);
  expect(state).toMatchObject({ panes: 4, oil: 3800, phase: 'exploring' });
  const last = { ...corridor('#@..H#'), panes: 1 };
  expect(hold(last, 0, 200)).toContain('dark');
});

test('nothing crosses a brazier until it has burnt out', () => {
  const state = corridor('#H...b@.#');
  walk(state, 'LR');
  expect(hold(state, 0, FEATURE_TICKS.brazier - 30)).not.toContain('bite');
  expect(hold(state, 0, 200)).toContain('bite');
});

test.each([
  [0, 1, 'hunting'],
  [SHUTTER, 0, 'searching'],
])('a crystal flares for an open lantern only (%i)', (buttons, seen, mood) => {
  const state = corridor('#@x#.M#');
  state.hunters[0].stride = -100;
  walk(state, 'R', buttons);
  expect([state.seen[11], state.hunters[0].mood]).toEqual([seen, mood]);
});

test('a moth drinks an open light, and leaves a hidden one and the panes alone', () => {
  const state = corridor('#@..M#');
  hold(state, 0, 30);
  expect(hold(state, SHUTTER, 150)).not.toContain('sip');
  expect(hold(state, 0, 1)).toContain('sip');
  expect(state).toMatchObject({ panes: 5, oil: 4000 - 181 - NEWEST.creatures.moth.drinks });
});

test.each([
  ['~', 0, 'hunting'],
  ['~', SHUTTER, 'searching'],
  ['.', 0, 'searching'],
])('a distant eel hears only a splash (%s, %i)', (ground, buttons, mood) => {
  const state = corridor(`#@${ground}..........E#`);
  walk(state, 'R', buttons);
  expect(state.hunters[0].mood).toBe(mood);
});

test('roots close behind the player, and open again', () => {
  const state = corridor('#@r..#');
  expect(walk(state, 'RRL')).toEqual(['step', 'step', 'roots']);
  hold(state, 0, FEATURE_TICKS.roots);
  expect(walk(state, 'L')).toEqual(['step']);
});

test.each([
  [0, 1],
  [SHUTTER, 0],
])('a snapper bites only in the light (%i)', (buttons, bites) => {
  const state = corridor('#@....S..#');
  walk(state, 'RRRRRRR', buttons);
  expect(state.bites).toBe(bites);
});

test('a vent fills the lantern once, and draws every creature', () => {
  const state = corridor(`#@v${'.'.repeat(20)}H#`);
  walk(state, 'RLR');
  expect(state.oil).toBe(4000 - 3 * NEWEST.walkTicks + VENT_OIL);
  expect(state.hunters[0].mood).toBe('hunting');
});

test('a ram charges at a lure, knocks out the hunter in its lane, which drops a gem', () => {
  const state = corridor('#@#....H..R#');
  state.lure = { tile: 15, from: 15, ticks: 600 };
  expect(hold(state, SHUTTER, 300)).toContain('clash');
  expect(state.hunters[0].mood).toBe('stunned');
  expect(state.floor.finds).toMatchObject([{ kind: 'gem' }]);
});

test('a ram breaks the wall at the end of its charge', () => {
  const state = corridor('#@#...R#');
  state.lure = { tile: 11, from: 11, ticks: 600 };
  expect(hold(state, SHUTTER, 200)).toContain('crash');
  expect(state.floor.open[10]).toBe(1);
});

test('a lure is left by someone who walks, thrown by someone who stands, and holds a hunter', () => {
  const [walking, standing] = [corridor('#@........H#'), corridor('#@........H#')];
  hold(walking, directionInput(RIGHT) | LURE, 1);
  standing.player.facing = RIGHT;
  hold(standing, LURE, 1);
  expect([walking.lure.tile, standing.lure.tile, standing.lures]).toEqual([13, 19, 0]);
  expect(hold(standing, 0, 600)).not.toContain('bite');
  expect(standing.hunters[0]).toMatchObject({ tile: 19, mood: 'lured' });
});

test('the stairs open with the last seal', () => {
  const state = corridor('#@>*#');
  expect(walk(state, 'RRL')).toEqual(['step', 'step', 'seal', 'unsealed', 'step', 'stairs']);
});

/** Just down the stairs of a floor. */
function leaving(depth: number, change = {}) {
  const state = { ...arrival(LEVEL, depth), phase: 'exploring', ...change };
  state.floor.finds.length = 0;
  state.player = standingAt(state.floor.stairs);
  hold(state, 0, 1 + PHASE_TICKS.leaving);
  return state;
}

test('a camp mends three panes, and sells a relic only to someone who can pay', () => {
  const state = leaving(3, { panes: 1 });
  hold(state, answerInput(0), 500);
  expect(state).toMatchObject({ phase: 'camp', panes: 4, score: 150, relics: [] });
  const [relic, price] = [state.offer[1], priceOf(state, state.offer[1])];
  state.score = price + 7;
  hold(state, answerInput(1), 1);
  expect(state).toMatchObject({ phase: 'arriving', floor: { depth: 4 }, score: 7, spent: price, relics: [relic] });
});

test('relics change the pace and the light, some at a price', () => {
  const figures = (relic, shuttered = false) => {
    const state = { ...corridor('#@...#'), oil: 9000, relics: [relic], shuttered };
    return [paceOf(state), lightReach(state)];
  };
  expect([figures('sandals'), figures('cage'), figures('lens'), figures('smoke')]).toEqual([
    [21, 6],
    [26, 6],
    [24, 8],
    [24, 5],
  ]);
  expect([figures('paw', true), figures('owl', true)]).toEqual([
    [28, 2],
    [36, 5],
  ]);
});

test('the way out is a win, after which one goes home, or on for points', () => {
  const [home, on] = [leaving(15), leaving(15)];
  hold(home, answerInput(0), QUESTION_TICKS.dawn - 1);
  expect(home.phase).toBe('dawn');
  hold(home, answerInput(0), 1);
  expect(wentHome(home)).toBe(true);
  hold(on, answerInput(1), QUESTION_TICKS.dawn);
  hold(on, answerInput(3), QUESTION_TICKS.camp);
  hold(on, 0, 20_000);
  expect([on.phase, wentHome(on)]).toEqual(['over', false]);
  expect(descentRules.standing(LEVEL, on, 0).stats).toMatchObject({ won: 1, depth: 16 });
});
