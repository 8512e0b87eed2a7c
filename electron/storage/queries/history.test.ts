import { expect, test } from 'vitest';
import { dailyKey } from '../../../games/core/challenges/challenges';
import { openTestDatabase, ownRun } from '../database/test-data';

const played = ownRun('ana');
const copy = (change) => ({ ...played, id: crypto.randomUUID(), ...change });
const daily = (day: string, endedAt = `${day}T12:00`) =>
  copy({ setup: { ...played.setup, key: dailyKey(day) }, playedAt: new Date(endedAt).getTime() });

function storeWith(runs) {
  const { queries } = openTestDatabase().database;
  queries.sql.transaction(() => runs.forEach((run) => queries.runs.add(run)));
  return { history: queries.history, boards: queries.boards, ana: queries.players.require('ana') };
}

test('a streak crosses a month’s end, stands until a day is missed, and then starts again', () => {
  const { history, ana } = storeWith(['2028-02-25', '2028-02-28', '2028-02-29', '2028-03-01'].map((day) => daily(day)));
  const days = ['2028-02-25', '2028-02-27', '2028-03-01', '2028-03-02', '2028-03-03'];
  expect(days.map((today) => history.streak(ana, today))).toEqual([1, 0, 3, 3, 0]);
});

test('a challenge counts if it was begun on its day, and not if it was played later', () => {
  const { history, ana } = storeWith([
    daily('2028-03-01', '2028-03-02T09:00'),
    daily('2028-03-02', '2028-03-03T00:00'),
  ]);
  expect(history.streak(ana, '2028-03-02')).toBe(1);
});

test('the history is paged, newest first, and adds up to the time played', () => {
  const runs = Array.from({ length: 23 }, (_, playedAt) => copy({ playedAt }));
  const { history, boards, ana } = storeWith([...runs, copy({ origin: 'imported' })]);
  expect(history.page(ana, 1).rows.map(({ playedAt, isBest }) => [playedAt, isBest])).toEqual([
    [2, false],
    [1, false],
    [0, true],
  ]);
  expect(history.page('guests', 0).total).toBe(1);
  expect(history.profile(ana).games.maze).toEqual({ runs: 23, ticks: 23 * played.outcome.ticks });
  expect(history.progress(ana, boards.idOf(played.setup))).toHaveLength(23);
});

test('only an own, unassisted win opens a rank', () => {
  const won = { ...played.outcome, stats: { won: 1 } };
  const lost = storeWith([
    played,
    copy({ outcome: { ...won, assisted: true } }),
    copy({ outcome: won, origin: 'imported' }),
  ]);
  expect(lost.history.bestWin(lost.ana, played.setup)).toBe(0);
  const { history, ana } = storeWith([copy({ outcome: won })]);
  expect(history.bestWin(ana, played.setup)).toBe(1);
  expect(history.bestWin(ana, { ...played.setup, rulesVersion: 2 })).toBe(0);
  expect(history.bestWin(undefined, played.setup)).toBe(0);
});
