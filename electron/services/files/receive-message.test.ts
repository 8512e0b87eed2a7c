import { expect, test } from 'vitest';
import { claimOf } from '../../../games/core/challenges/claim';
import { exported, imported } from '../archive/test-archives';
import { openTestDatabase, ownRun } from '../../storage/database/test-data';
import { receiveMessage } from './receive-message';

const [ours, theirs] = [ownRun('ana'), ownRun('bo')];
const claimed = { claim: claimOf(theirs), run: null };

function open() {
  const { database } = openTestDatabase();
  const { queries } = database;
  const log = { error: (line: string) => expect.fail(line) };
  return { database, queries, receive: (message) => receiveMessage({ database, queries, log }, message) };
}

test('a reply cannot change the result of the run that it answers', () => {
  const { queries, receive } = open();
  const reply = { ...claimed, answers: { id: ours.id, player: 'ana', score: 9999, rank: [9999, 0] } };
  expect(receive(reply).answered).toMatchObject({ kind: 'claim', score: 9999 });
  queries.runs.add(ours);
  expect(receive(reply).answered).toMatchObject({ kind: 'player', score: ours.outcome.score });
});

test('a message that is pasted twice, or by its own sender, adds nobody', () => {
  const { queries, receive } = open();
  queries.runs.add(ours);
  const whole = { ...claimed, run: { ...theirs, origin: 'imported' } };
  for (const message of [claimed, claimed, whole, whole, claimed]) receive(message);
  expect(receive({ claim: claimOf(ours), run: null })).toMatchObject({ sender: { kind: 'player' }, run: ours });
  expect(
    queries.levelScores
      .on(ours.setup, [])
      .map(({ player, kind }) => `${player} ${kind}`)
      .sort(),
  ).toEqual(['ana player', 'bo guest']);
});

test('a claim travels in an archive, and a false one is left out', async () => {
  const [here, there] = [open(), open()];
  here.receive(claimed);
  const archive = await exported(here.database);
  const claims = [...archive.claims, { ...claimOf(ours), rank: [1, 1] }];
  const merged = await imported(there.database, { ...archive, claims });
  expect(merged).toMatchObject({ refused: 1, firstCause: { code: 'challenge-false' } });
  expect(there.queries.claims.all()).toEqual([claimed.claim]);
});
