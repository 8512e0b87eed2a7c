import { expect, test } from 'vitest';
import { expeditionDemo } from '../bots/demo';
import { PADDLE_KINDS, TOP_RANK } from './ranks';
import { expeditionRules } from './rules';
import { expeditionCode, expeditionSetup } from './setup';

const setupOf = (rank: number, paddleKind = 'standard') => expeditionSetup('a', true, { rank, paddleKind });

test.each(PADDLE_KINDS)('a code holds any rank with the paddle %s, and each rank has one board', (kind) => {
  const setups = Array.from({ length: TOP_RANK }, (_, below) => setupOf(below + 1, kind));
  expect(setups.map((setup) => expeditionCode.setup(expeditionCode.parameters(setup), 'a', 4))).toEqual(setups);
  expect(setups.map((setup) => expeditionRules.board(setup))).toEqual(
    setups.map((_, below) => expeditionRules.board(setupOf(below + 1))),
  );
  expect(new Set(setups.map((setup) => JSON.stringify(expeditionRules.board(setup)))).size).toBe(TOP_RANK);
});

test.each([[[0, 0]], [[11, 0]], [[2, 5]], [[2]], [[1, 0]], [[2, 0, 0]]])(
  'no code has the parameters %j',
  (parameters) => {
    expect(expeditionCode.setup(parameters, 'a', 4)).toBeNull();
  },
);

test.each([
  { settings: { rank: 11 } },
  { settings: { rank: 1.5 } },
  { settings: { rank: '2' } },
  { settings: { paddle: 'constructor' } },
  { settings: { fog: true } },
  { settings: { rank: 2 }, rulesVersion: 2 },
])('the setup %j is refused', (changes) => {
  expect(() => expeditionRules.load({ ...setupOf(1), ...changes })).toThrow('invalid-setup');
});

test('each rank has one more hardship, on the same walls', () => {
  const states = [1, 2, 10].map((rank) => expeditionRules.start(expeditionRules.load(setupOf(rank))));
  expect(states.map(({ hardships }) => Object.values(hardships).filter(Boolean).length)).toEqual([1, 2, 10]);
  expect(states[2].walls).toEqual(states[0].walls);
});

test.each([
  [{ rank: 11 }, 'no-such-rank'],
  [{ bots: ['weak', 'strong'] }, 'one-bot-only'],
  [{ prefer: ['turret', 'turet'] }, 'no-such-upgrade'],
])('a demo refuses %j', (options, code) => {
  expect(() => expeditionDemo('a', options)).toThrow(code);
});
