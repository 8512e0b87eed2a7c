import { expect, test } from 'vitest';
import { exported, imported } from '../../services/archive/test-archives';
import { openTestDatabase } from '../../storage/database/test-data';
import { addFinds, findsOf } from './collection';

test('an archive adds a collection to that of the same player, and to nobody else’s', async () => {
  const [home, away] = [openTestDatabase().database, openTestDatabase().database];
  addFinds(home.queries, home.queries.players.add('ana'), ['taken twins', 'met mole']);
  const [bo, ana] = [away.queries.players.add('bo'), away.queries.players.add('ANA')];
  addFinds(away.queries, ana, ['met mole', 'beaten mole']);
  await imported(away, await exported(home));
  expect(findsOf(away.queries, ana)).toEqual(['beaten mole', 'met mole', 'taken twins']);
  expect(findsOf(away.queries, bo)).toEqual([]);
});
