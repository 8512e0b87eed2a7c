import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { LAYOUT_HASHES, layoutHash } from './integrity';
import { migrate, MIGRATIONS } from './migrations';

test('each schema has the hash of the layout that its migrations give', () => {
  const connection = new Sqlite(':memory:');
  const hashes = MIGRATIONS.map((_, index) => {
    migrate(connection, MIGRATIONS.slice(0, index + 1));
    return layoutHash(connection);
  });
  expect(LAYOUT_HASHES).toEqual(hashes);
});
