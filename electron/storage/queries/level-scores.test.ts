import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { dailyKey } from '../../../games/core/challenges/challenges';
import { claimOf } from '../../../games/core/challenges/claim';
import type { Run } from '../../../games/core/run';
import { openTestDatabase, ownRun } from '../database/test-data';
import { Guests } from './guests';

const played = ownRun('ana');

function open() {
  const { queries } = openTestDatabase().database;
  let clock = 0;
  const runOf = (player: string, score: number, setup = {}): Run => ({
    ...played,
    id: randomUUID(),
    player,
    playedAt: ++clock,
    setup: { ...played.setup, keyChosen: true, ...setup },
    outcome: { ...played.outcome, score, rank: [score, 0] },
  });
  const keep = (run: Run) => (queries.runs.add(run), run);
  return {
    queries,
    runOf,
    own: (...args: Parameters<typeof runOf>) => keep(runOf(...args)),
    guest: (...args: Parameters<typeof runOf>) => keep({ ...runOf(...args), origin: 'imported' }),
    on: ({ setup }: Run, ...ids: string[]) =>
      queries.levelScores.on(setup, ids).map(({ player, kind, score }) => `${player} ${kind} ${score}`),
  };
}

test('runs on one key meet across its two boards, and no other key joins them', () => {
  const { queries, own, guest, runOf, on } = open();
  const random = own('ana', 30, { keyChosen: false });
  own('ana', 5, { keyChosen: false, key: 'other' });
  own('bo', 20);
  const worse = own('bo', 50);
  guest('cy', 40, { keyChosen: false });
  guest('ana', 45);
  queries.claims.add(claimOf(runOf('di', 10)));
  const bests = ['di claim 10', 'bo player 20', 'ana player 30', 'cy guest 40', 'ana guest 45'];
  expect(on(random, random.id)).toEqual(bests);
  expect(on(worse, worse.id)).toEqual([...bests, 'bo player 50']);
});

test('a guest stands on a board without taking a rank or a best', () => {
  const { queries, own, guest } = open();
  const board = queries.boards.idOf(guest('cy', 25).setup);
  const listed = (guests: boolean) => queries.boards.list({ game: 'maze', guests, offset: 0, limit: 9 });
  expect([listed(false), listed(true)]).toMatchObject([[], [{ id: board, champion: null }]]);
  own('ana', 20);
  own('bo', 30);
  guest('ana', 10);
  guest('cy', 35);
  guest('di', 40, { keyChosen: false });
  guest('ed', 1, { keyChosen: false, key: 'other' });
  const ranks = (rows) => rows.map(({ rank, player, outcome }) => `${rank} ${player} ${outcome.score}`);
  expect(ranks(queries.boards.guestRows(board))).toEqual(['1 ana 10', '2 cy 25', '3 di 40']);
  expect(ranks(queries.boards.rows(board, undefined))).toEqual(['1 ana 20', '2 bo 30']);
  expect(listed(true)).toMatchObject([
    { id: board, champion: 'ana' },
    { key: null, champion: null },
  ]);
});

test('a claim is kept once, stays off the boards, and gives way to its run', () => {
  const { queries, runOf, on } = open();
  const run = runOf('bo', 10);
  expect([queries.claims.add(claimOf(run)), queries.claims.add(claimOf(run))]).toEqual([true, false]);
  expect(queries.boards.guestRows(queries.boards.idOf(run.setup))).toEqual([]);
  queries.runs.adopt({ ...run, origin: 'imported' });
  expect(on(run)).toEqual(['bo guest 10']);
});

test('a claim does not hide its sender’s checked run', () => {
  const { queries, guest, runOf, on } = open();
  queries.claims.add(claimOf(runOf('bo', 1)));
  expect(on(guest('bo', 30))).toEqual(['bo claim 1', 'bo guest 30']);
});

test('a guest is removed with their claims, and a claim alone, and nobody else loses anything', () => {
  const { queries, own, guest, runOf, on } = open();
  const guests = new Guests(queries.sql, queries.boards, queries.claims);
  const mine = own('bo', 20);
  const claims = [guest('bo', 30), runOf('Bo', 1), runOf('cy', 2)].map(claimOf);
  for (const claim of claims) queries.claims.add(claim);
  guest('BO', 40);
  guest('cy', 50);
  expect(guests.book()).toMatchObject({
    guests: [{ runs: 2 }, { name: 'cy', runs: 1 }],
    claims: [{ score: 2 }, { score: 1 }],
  });
  guests.remove('bo');
  expect(on(mine)).toEqual(['cy claim 2', 'bo player 20', 'cy guest 50']);
  queries.claims.remove(claims[2].id);
  expect(guests.book()).toEqual({ guests: [{ name: 'cy', runs: 1 }], claims: [] });
});

test('a record counts each shared level once, best against best, on top of the matches, and no claim', () => {
  const { queries, own, guest, runOf } = open();
  for (const key of ['won', 'lost', 'drawn']) own('ana', 20, { key, keyChosen: false });
  own('ana', 90, { key: 'won' });
  own('bo', 1, { key: 'won' });
  guest('bo', 30, { key: 'won' });
  guest('BO', 40, { key: 'won', keyChosen: false });
  guest('bo', 10, { key: 'lost' });
  for (const claimant of ['bo', 'ed']) queries.claims.add(claimOf(runOf(claimant, 1, { key: 'won' })));
  guest('cy', 20, { key: 'drawn' });
  guest('di', 20, { key: 'unanswered' });
  guest('Ana', 1, { key: 'won' });
  expect(
    queries.levelScores.rivalries(queries.players.require('ana'), [{ rival: 'Bo', won: 2, lost: 0, drawn: 1 }]),
  ).toEqual([
    { rival: 'Bo', won: 3, lost: 1, drawn: 1 },
    { rival: 'cy', won: 0, lost: 0, drawn: 1 },
  ]);
});

test('the calendar has a daily only on the day that it was for', () => {
  const { queries, runOf } = open();
  const playedAt = new Date(2027, 2, 2, 12).getTime();
  const days = ['2027-03-01', '2027-03-02'];
  for (const day of days) queries.runs.add({ ...runOf('ana', 9, { key: dailyKey(day) }), playedAt });
  expect(queries.history.dailies(queries.players.require('ana'), days)).toEqual([[], ['maze']]);
});
