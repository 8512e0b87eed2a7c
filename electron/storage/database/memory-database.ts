import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { hasOwnPreferences, preferencesOf } from '../queries/players';
import type { Queries } from '../queries/queries';
import { databasePath, inspect, sizeOf } from './files';
import { backupsIn } from './backup-rotation';
import { passesCheck } from './integrity';
import { readLineage, writeLineage } from './lineage';
import { migrate, MIGRATIONS, schemaVersion } from './migrations';

/** Where a file's header says that it has a write-ahead log, which a database in memory cannot have. */
const JOURNAL_BYTES = [18, 20] as const;

export function emptyMemoryDatabase(): Connection {
  const connection = new Sqlite(':memory:');
  migrate(connection);
  return connection;
}

function load(read: () => Buffer): Connection | undefined {
  let connection: Connection | undefined;
  try {
    connection = new Sqlite(read().fill(1, ...JOURNAL_BYTES));
    const version = schemaVersion(connection);
    if (version > 0 && version <= MIGRATIONS.length && passesCheck(connection)) {
      migrate(connection);
      return connection;
    }
  } catch {
    // The caller tries the next source.
  }
  connection?.close();
  return undefined;
}

/** A database in memory, filled from the best source that can be read, for while the folder cannot be written. */
export function loadIntoMemory(folder: string, live?: Connection): Connection {
  const path = databasePath(folder);
  const hasLog = (): boolean => sizeOf(`${path}-wal`) > 0;
  return (
    (live && load(() => live.serialize())) ??
    load(() => (hasLog() ? inspect(path, (connection) => connection.serialize()) : readFileSync(path))) ??
    load(() => readFileSync(path)) ??
    backupsIn(folder).reduce<Connection | undefined>(
      (found, backup) => found ?? load(() => readFileSync(backup)),
      undefined,
    ) ??
    emptyMemoryDatabase()
  );
}

export interface CarriedOver {
  /** Copies what a game stored in tables of its own while the disk could not be written. */
  carryOver?(from: Queries, to: Queries): void;
}

/** Copies to the disk all that can have been written in memory: players, settings, and the games' own data. */
export function carryOver(from: Queries, to: Queries, games: readonly CarriedOver[]): void {
  to.sql.transaction(() => {
    const lineage = readLineage(to.sql.connection);
    from.settings.copyTo(to.settings);
    writeLineage(to.sql.connection, lineage);
    for (const player of from.players.all()) {
      const twin = to.players.ensure(player.name);
      if (hasOwnPreferences(player)) to.players.setPreferences(preferencesOf(player), twin);
    }
    const current = from.players.current();
    if (current) to.players.setCurrent(to.players.require(current.name));
    for (const game of games) game.carryOver?.(from, to);
  });
}
