import { expect, test } from 'vitest';
import { openTestDatabase, ownRun } from './database/test-data';

function open() {
  const { queries } = openTestDatabase().database;
  queries.runs.add(ownRun('ana'));
  const changedBy = (source, ...values) => {
    let changed = [];
    queries.sql.onTablesChanged = (tables) => (changed = tables.toSorted());
    queries.sql.run(source, ...values);
    return changed;
  };
  return { sql: queries.sql, changedBy };
}

test('a write names its table, however it is spelt, and not the tables that it only reads', () => {
  const { changedBy } = open();
  expect(changedBy('update  or ignore "players" set preferences = (SELECT settings FROM runs)')).toEqual(['players']);
  expect(changedBy('INSERT INTO settings (name, value) VALUES (?, ?)', 'a', '1')).toEqual(['settings']);
  expect(changedBy('DELETE FROM bests')).toEqual(['bests']);
  expect(changedBy('DELETE FROM bests')).toEqual([]);
});

test('a write also names the tables of its cascades and their triggers', () => {
  const changed = open().changedBy('DELETE FROM players WHERE name = ?', 'ana');
  expect(changed).toEqual(expect.arrayContaining(['players', 'runs', 'bests', 'deleted_runs']));
  expect(changed).not.toContain('settings');
});

test('a read names every table, also one that it reads only through an index', () => {
  const { sql } = open();
  const read = () => sql.get('WITH own AS (SELECT id FROM runs WHERE id = ?) SELECT name FROM own, players', 'a');
  read();
  expect(sql.trackReads(read).tables.toSorted()).toEqual(['players', 'runs']);
});
