import Sqlite, { type Database } from 'better-sqlite3';
import { join } from 'node:path';
import { Problem } from '../../games/core/problem';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';

export function openDatabase(folder: string): Database {
  const database = new Sqlite(join(folder, 'arcade.db'));
  if (schemaVersion(database) > MIGRATIONS.length) {
    database.close();
    throw new Problem('newer-database', { folder });
  }
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  migrate(database);
  return database;
}
