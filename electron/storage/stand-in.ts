import Sqlite, { type Database } from 'better-sqlite3';
import { readFileSync } from 'node:fs';
import { migrate, MIGRATIONS, schemaVersion } from '../store/migrations';
import { hasOwnPreferences, preferencesOf } from '../store/players';
import type { Store } from '../store/store';
import { backupPath, databasePath, inspect, sizeOf } from './files';
import { passesCheck } from './soundness';

/** Where a file's header says that it has a write-ahead log, which a database in memory cannot have. */
const JOURNAL_BYTES = [18, 20] as const;

export function emptyStandIn(): Database {
  const database = new Sqlite(':memory:');
  migrate(database);
  return database;
}

function load(read: () => Buffer): Database | undefined {
  let database: Database | undefined;
  try {
    database = new Sqlite(read().fill(1, ...JOURNAL_BYTES));
    const version = schemaVersion(database);
    if (version > 0 && version <= MIGRATIONS.length && passesCheck(database)) {
      migrate(database);
      return database;
    }
  } catch {
    // The next source may do.
  }
  database?.close();
  return undefined;
}

/** A database in memory, filled from the best source that can be read, for while the folder cannot be written. */
export function standIn(folder: string, live?: Database): Database {
  const path = databasePath(folder);
  const hasLog = (): boolean => sizeOf(`${path}-wal`) > 0;
  return (
    (live && load(() => live.serialize())) ??
    load(() => (hasLog() ? inspect(path, (database) => database.serialize()) : readFileSync(path))) ??
    load(() => readFileSync(path)) ??
    load(() => readFileSync(backupPath(folder))) ??
    emptyStandIn()
  );
}

/** Brings to the disk all that a stand-in can have taken in: players, settings, maps and pars. */
export function carryOver(from: Store, to: Store): void {
  to.sql.transaction(() => {
    from.settings.copyTo(to.settings);
    for (const player of from.players.all()) {
      const twin = to.players.ensure(player.name);
      if (hasOwnPreferences(player)) to.players.setPreferences(preferencesOf(player), twin);
    }
    const current = from.players.current();
    if (current) to.players.setCurrent(to.players.require(current.name));
    for (const map of from.maps.all().toReversed()) if (!to.maps.withText(map.text)) to.maps.add(map.name, map);
    for (const hash of from.pars.hashes()) to.pars.improve(hash, from.pars.get(hash)!);
  });
}
