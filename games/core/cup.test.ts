import { expect, test } from 'vitest';
import { fixturesOf, standingsOf } from './cup';

const GAMES = ['one', 'two', 'three'];

test.each([
  [2, 3, 3],
  [3, 9, 3],
  [4, 6, 1],
])(
  '%i people play %i matches, each pair %i times, and everyone plays every game alike',
  (entrants, matches, meetings) => {
    const fixtures = fixturesOf(entrants, GAMES);
    expect(fixtures).toHaveLength(matches);
    const pairs = fixtures.map(({ pair }) => pair.toSorted((one, other) => one - other).join());
    for (const pair of pairs) expect(pairs.filter((other) => other === pair)).toHaveLength(meetings);
    for (const game of GAMES) {
      const seated = fixtures.filter((fixture) => fixture.game === game).flatMap(({ pair }) => pair);
      const turns = Array.from({ length: entrants }, (_, player) => seated.filter((other) => other === player).length);
      expect(new Set(turns)).toEqual(new Set([seated.length / entrants]));
    }
  },
);

test('a win is two points and a draw one, and those who are level share a place', () => {
  const fixtures = fixturesOf(3, GAMES);
  expect(standingsOf(3, fixtures, [1, 0, null])).toEqual([
    { player: 1, place: 1, points: 4, won: 2, drawn: 0, lost: 0 },
    { player: 0, place: 2, points: 1, won: 0, drawn: 1, lost: 1 },
    { player: 2, place: 2, points: 1, won: 0, drawn: 1, lost: 1 },
  ]);
});
