import Sqlite from 'better-sqlite3';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { claimOf } from '../../../games/core/challenges/claim';
import { toProblemData } from '../../../games/core/problem';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { openTestDatabase, ownRun, scratchFolder } from './test-data';
import { backUp, isGoodBackup } from './backup';
import { BackupSchedule } from './backup-schedule';
import { backupPath, databasePath } from './files';
import { mergeBackup } from './merge-backup';

const run = ownRun('ana');
const save = (database, saved = run) => database.durably(() => database.queries.runs.add(saved));

/** A closed data folder with one run, which its backup also has. */
function backedUpFolder() {
  const { database } = openTestDatabase();
  save(database);
  backUp(database.folder);
  database.queries.close();
  return database.folder;
}

function spoil(path, change) {
  const bytes = change(readFileSync(path));
  writeFileSync(path, bytes);
  return bytes;
}

function messageOf(work) {
  try {
    return work();
  } catch (error) {
    return describeProblem(toProblemData(error));
  }
}

describe('a damaged database', () => {
  const DAMAGE = {
    'a ruined header': (bytes) => bytes.fill(7, 0, 100),
    'ruined pages': (bytes) => bytes.fill(7, 8192),
    'a lost end': (bytes) => bytes.subarray(0, bytes.length / 2),
    'no bytes': () => Buffer.alloc(0),
  };

  test.each(Object.keys(DAMAGE))('with %s is set aside as it is, and its run comes back from the backup', (kind) => {
    const folder = backedUpFolder();
    const damaged = spoil(databasePath(folder), DAMAGE[kind]);
    const { database, told } = openTestDatabase(folder);
    expect(told[0].code).toMatch(/^database-(restored|repaired)$/);
    expect(readFileSync(join(folder, told[0].values.file)).equals(damaged)).toBe(true);
    expect(database.queries.runs.find(run.id)).toEqual(run);
  });

  test('never takes the place of an earlier one that was set aside', () => {
    const folder = backedUpFolder();
    for (const text of ['first', 'second']) {
      writeFileSync(databasePath(folder), text);
      openTestDatabase(folder).database.queries.close();
    }
    const kept = readdirSync(folder).filter((name) => name.includes('damaged'));
    expect(kept.map((name) => readFileSync(join(folder, name), 'utf8')).sort()).toEqual(['first', 'second']);
  });

  test('never takes the place of the backup', () => {
    const folder = backedUpFolder();
    spoil(databasePath(folder), DAMAGE['ruined pages']);
    expect(backUp(folder).verdict).toBe('corrupt');
    expect(isGoodBackup(backupPath(folder))).toBe(true);
  });

  test('with a damaged backup keeps both, and starts afresh', () => {
    const folder = backedUpFolder();
    for (const path of [databasePath(folder), backupPath(folder)]) spoil(path, DAMAGE['a ruined header']);
    const { database, told } = openTestDatabase(folder);
    expect(told).toMatchObject([{ code: 'database-lost' }]);
    expect(readdirSync(folder).filter((name) => /damaged.*db$/.test(name))).toHaveLength(2);
    expect(save(database)).toBe(true);
  });

  test('that goes bad while it is open is restored under the request that found it', () => {
    const folder = backedUpFolder();
    const { database, told } = openTestDatabase(folder);
    database.queries.sql.connection.pragma('wal_checkpoint(TRUNCATE)');
    spoil(databasePath(folder), DAMAGE['ruined pages']);
    database.queries.sql.connection.pragma('shrink_memory');
    expect(database.queries.runs.find(run.id)).toEqual(run);
    expect(told).toMatchObject([{ code: 'database-restored' }]);
  });

  /** Makes the table of runs unreadable, and leaves the others whole. */
  const ruinRuns = (bytes) =>
    Buffer.from(bytes.toString('latin1').replaceAll('key_chosen INTEGER', 'key_chosen INTEGEX'), 'latin1');

  test('that has not changed since its backup is restored, with no word of a loss', () => {
    const folder = backedUpFolder();
    openTestDatabase(folder).database.queries.close();
    spoil(databasePath(folder), ruinRuns);
    const { database, told } = openTestDatabase(folder);
    expect(told).toMatchObject([{ code: 'database-restored' }]);
    expect(database.queries.runs.find(run.id)).toEqual(run);
  });

  test('that has changed since its backup says what came back, and that the rest is lost', () => {
    const { database: first } = openTestDatabase(backedUpFolder());
    save(first, ownRun('bo'));
    first.queries.close();
    spoil(databasePath(first.folder), ruinRuns);
    const { database, told } = openTestDatabase(first.folder);
    expect(told).toMatchObject([{ code: 'database-repaired', values: { number: 1 } }, { code: 'lost-uncounted' }]);
    expect(database.queries.runs.find(run.id)).toEqual(run);
  });
});

test('merging a backup brings back a claim that was lost, and not one that was deleted', () => {
  const { database } = openTestDatabase();
  const { claims, sql } = database.queries;
  const [deleted, lost] = [claimOf(ownRun('bo')), claimOf(ownRun('cy'))];
  for (const claim of [deleted, lost]) claims.add(claim);
  backUp(database.folder);
  for (const { id } of [deleted, lost]) claims.remove(id);
  sql.run('DELETE FROM deleted_runs WHERE id LIKE ?', `%${lost.id}`);
  mergeBackup(sql.connection, backupPath(database.folder));
  expect(claims.all()).toEqual([lost]);
});

test('a missing database is restored', () => {
  const folder = backedUpFolder();
  rmSync(databasePath(folder));
  const { database, told } = openTestDatabase(folder);
  expect(told).toMatchObject([{ code: 'database-missing' }]);
  expect(database.queries.runs.find(run.id)).toEqual(run);
});

test('a database from a newer version is left untouched', () => {
  const folder = backedUpFolder();
  const newer = new Sqlite(databasePath(folder));
  newer.pragma('user_version = 99');
  newer.close();
  const files = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
  const before = files();
  const { database } = openTestDatabase(folder);
  database.queries.players.add('bo');
  expect(database.cannotSaveWarning()).toMatchObject({ code: 'newer-database' });
  expect(messageOf(() => save(database))).toContain('newer version');
  expect(files()).toEqual(before);
});

test.each([
  ['max_page_count = 1', 'max_page_count = 99999', 'Could not save: the disk is full.'],
  ['query_only = 1', 'query_only = 0', 'Could not save: the data folder is read-only.'],
])('a save that fails (%s) changes nothing, names the cause, and can be made again', (fault, cure, message) => {
  const { database } = openTestDatabase();
  const long = { ...run, inputs: new Uint8Array(100_000) };
  database.queries.sql.connection.pragma(fault);
  expect(messageOf(() => save(database, long))).toBe(message);
  expect(database.queries.players.all()).toEqual([]);
  database.queries.sql.connection.pragma(cure);
  expect(save(database, long)).toBe(true);
});

test('a folder that cannot be used can be played in, and takes in what was done once it can', () => {
  const folder = scratchFolder();
  mkdirSync(databasePath(folder));
  const { database } = openTestDatabase(folder);
  database.queries.players.add('bo');
  expect(database.cannotSaveWarning()).toMatchObject({ code: 'not-saving' });
  expect(messageOf(() => save(database))).toBe('Could not save: the database cannot be opened.');
  rmSync(databasePath(folder), { recursive: true });
  expect(save(database)).toBe(true);
  database.queries.close();
  expect(openTestDatabase(folder).database.queries.players.roster().players).toEqual(['ana', 'bo']);
});

test('the backup follows each change, and the last one at the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { database } = openTestDatabase();
  const backedUpRuns = () => {
    const backup = new Sqlite(readFileSync(backupPath(database.folder)));
    return backup.prepare('SELECT count(*) FROM runs').pluck().get();
  };
  const backups = new BackupSchedule(database, async (folder) => backUp(folder), console);
  expect(existsSync(backupPath(database.folder))).toBe(false);
  await vi.runAllTimersAsync();
  expect(backedUpRuns()).toBe(0);
  save(database);
  await vi.runAllTimersAsync();
  expect(backedUpRuns()).toBe(1);
  save(database, ownRun('bo'));
  await backups.finish();
  expect(backedUpRuns()).toBe(2);
});

describe('a transaction in slices', () => {
  const names = Array.from({ length: 2000 }, (_, index) => `p${index}`);
  const adding = ({ queries }, all) =>
    queries.sql.transactionInSlices(all.map((name) => () => queries.players.add(name)));

  test('is finished before a run is saved', async () => {
    const { database } = openTestDatabase();
    const slices = adding(database, names);
    save(database);
    expect(database.queries.sql.connection.inTransaction).toBe(false);
    await slices;
    expect(database.queries.players.all()).toHaveLength(2001);
  });

  test('that fails changes nothing, and does not take along a run that was saved meanwhile', async () => {
    const { database } = openTestDatabase();
    const slices = adding(database, [...names, 'p0']);
    save(database);
    await expect(slices).rejects.toMatchObject({ code: 'name-taken' });
    expect(database.queries.players.roster().players).toEqual(['ana']);
  });
});
