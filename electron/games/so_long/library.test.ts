import { expect, test } from 'vitest';
import { openTestDatabase, ownRun } from '../../test-data';
import { describeMap } from './library';
import { soLongQueries } from './queries/queries';

test('a medal stays when it was earned under another version of the rules, against that version’s par', () => {
  const queries = soLongQueries(openTestDatabase().database.queries);
  const run = ownRun('ana', 'so_long');
  queries.runs.add(run);
  queries.players.setCurrent(queries.players.require('ana'));
  const map = queries.maps.add('a.ber', { text: run.setup.level, source: null, notes: [] });
  queries.sql.run('UPDATE boards SET rules_version = 7');
  queries.pars.improve({ hash: map.hash, rulesVersion: 7 }, { route: 'R'.repeat(run.outcome.score), lowerBound: 1 });
  queries.pars.improve({ hash: map.hash, rulesVersion: 1 }, { route: 'R', lowerBound: 1 });
  expect(describeMap(queries, map)).toMatchObject({ medal: 'gold', par: { moves: 1 }, runCount: 1 });
});
