import type { Database as Connection } from 'better-sqlite3';
import { randomBytes } from 'node:crypto';
import { schemaVersion } from './migrations';
import { columnsOf, tablesOf } from './files';

const REMEMBERED_OPENINGS = 50;

/** A database's history. A backup copies it, so comparing this one row shows which of two copies is the later. */
export interface Lineage {
  /** A random name for each time that it was opened, the latest last. Version 1.0.0 kept none. */
  readonly openings: readonly string[];
  readonly changes: number;
}

export function readLineage(connection: Connection): Lineage {
  const source = `SELECT value FROM settings WHERE name = 'lineage'`;
  const value = schemaVersion(connection) > 0 ? connection.prepare<[], string>(source).pluck().get() : undefined;
  return value === undefined ? { openings: [], changes: 0 } : (JSON.parse(value) as Lineage);
}

export function writeLineage(connection: Connection, { openings, changes }: Lineage): void {
  const value = JSON.stringify({ changes, openings: openings.slice(-REMEMBERED_OPENINGS) });
  connection.prepare(`INSERT OR REPLACE INTO settings (name, value) VALUES ('lineage', ?)`).run(value);
}

/** Whether `later` is `earlier`, or grew out of it. */
export function descendsFrom(later: Lineage, earlier: Lineage): boolean {
  const last = earlier.openings.at(-1);
  return last !== undefined && later.openings.includes(last) && later.changes >= earlier.changes;
}

/** Whether `later` is `earlier`, only opened again. Each opening counts as one change. */
export function isUnchangedSince(later: Lineage, earlier: Lineage): boolean {
  const reopenings = later.changes - earlier.changes;
  return descendsFrom(later, earlier) && later.openings.at(-1 - reopenings) === earlier.openings.at(-1);
}

/** Notes this opening, and counts each change from now on. `merged` is the lineage of a backup that was taken in. */
export function continueLineage(connection: Connection, merged?: Lineage): void {
  const own = readLineage(connection);
  writeLineage(connection, {
    openings: [...own.openings, ...(merged?.openings.slice(-1) ?? []), randomBytes(6).toString('hex')],
    changes: Math.max(own.changes, merged?.changes ?? 0) + 1,
  });
  // The first lineage goes into the main file at once, since it is what detects a lost write-ahead log.
  if (own.openings.length === 0) connection.pragma('wal_checkpoint(PASSIVE)');

  for (const table of tablesOf(connection)) {
    const values = columnsOf(connection, table).filter((column) => column !== 'checksum');
    for (const event of table === 'settings' ? ['INSERT', 'DELETE'] : ['INSERT', 'UPDATE', 'DELETE']) {
      const change = event === 'UPDATE' ? `UPDATE OF ${values.join()}` : event;
      connection.exec(`
        CREATE TEMP TRIGGER count_${event}_${table} AFTER ${change} ON main.${table} BEGIN
          UPDATE settings SET value = json_set(value, '$.changes', (value ->> 'changes') + 1) WHERE name = 'lineage';
        END`);
    }
  }
}
