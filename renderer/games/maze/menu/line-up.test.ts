import { expect, test } from 'vitest';
import { pickSide, toggleEntrant, tournamentErrors } from './line-up';

test.each([
  ['left', 'flood-fill', ['flood-fill', 'left-hand']],
  ['right', 'flood-fill', ['dfs', 'flood-fill']],
  ['left', 'left-hand', ['left-hand', 'dfs']],
  ['right', 'dfs', ['left-hand', 'dfs']],
] as const)('on the %s, picking %s gives %j', (side, bot, pair) => {
  expect(pickSide(['dfs', 'left-hand'], side, bot)).toEqual(pair);
});

test('entrants come and go', () => {
  expect(toggleEntrant(['flood-fill'], 'dfs')).toEqual(['flood-fill', 'dfs']);
  expect(toggleEntrant(['dfs', 'flood-fill'], 'dfs')).toEqual(['flood-fill']);
});

test.each([
  [['dfs', 'left-hand'], '1', []],
  [['dfs', 'left-hand'], ' 1000 ', []],
  [['dfs', 'left-hand'], '1,000', []],
  [['dfs'], '10', ['entrants']],
  ...['0', '1001', '', '1e2', '2.5'].map((rounds) => [['dfs', 'left-hand'], rounds, ['rounds']]),
])('a tournament of %j over %j mazes is refused for %j', (entrants, rounds, fields) => {
  expect(Object.keys(tournamentErrors({ entrants, rounds }))).toEqual(fields);
});
