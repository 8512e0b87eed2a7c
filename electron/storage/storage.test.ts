import Sqlite from 'better-sqlite3';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../texts/translate';
import { openStorage, ownRun, scratchFolder } from '../test-data';
import { backUp, isGoodBackup } from './backup';
import { Backups } from './backups';
import { backupPath, databasePath } from './files';

const run = ownRun('ana');
const save = (storage, saved = run) => storage.durably(() => storage.store.runs.add(saved));

/** A closed data folder with one run, which its backup also has. */
function backedUpFolder() {
  const { storage } = openStorage();
  save(storage);
  backUp(storage.folder);
  storage.store.close();
  return storage.folder;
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
    'ruined text in sound pages': (bytes) =>
      Buffer.from(bytes.toString('latin1').replace('{"score"', '?"score"'), 'latin1'),
  };

  test.each(Object.keys(DAMAGE))('with %s is set aside as it is, and the backup is restored', (kind) => {
    const folder = backedUpFolder();
    const damaged = spoil(databasePath(folder), DAMAGE[kind]);
    const { storage, told } = openStorage(folder);
    expect(told).toMatchObject([{ code: 'database-restored' }]);
    expect(readFileSync(join(folder, told[0].values.file)).equals(damaged)).toBe(true);
    expect(storage.store.runs.find(run.id)).toEqual(run);
  });

  test('never takes the place of an earlier one that was set aside', () => {
    const folder = backedUpFolder();
    for (const text of ['first', 'second']) {
      writeFileSync(databasePath(folder), text);
      openStorage(folder).storage.store.close();
    }
    const kept = readdirSync(folder).filter((name) => name.includes('damaged'));
    expect(kept.map((name) => readFileSync(join(folder, name), 'utf8')).sort()).toEqual(['first', 'second']);
  });

  test('never takes the place of the backup', () => {
    const folder = backedUpFolder();
    spoil(databasePath(folder), DAMAGE['ruined pages']);
    expect(backUp(folder)).toBe('corrupt');
    expect(isGoodBackup(backupPath(folder))).toBe(true);
  });

  test('with a damaged backup keeps both, and starts afresh', () => {
    const folder = backedUpFolder();
    for (const path of [databasePath(folder), backupPath(folder)]) spoil(path, DAMAGE['a ruined header']);
    const { storage, told } = openStorage(folder);
    expect(told).toMatchObject([{ code: 'database-lost' }]);
    expect(readdirSync(folder).filter((name) => /damaged.*db$/.test(name))).toHaveLength(2);
    expect(save(storage)).toBe(true);
  });

  test('that goes bad while it is open is restored under the request that found it', () => {
    const folder = backedUpFolder();
    const { storage, told } = openStorage(folder);
    storage.store.sql.database.pragma('wal_checkpoint(TRUNCATE)');
    spoil(databasePath(folder), DAMAGE['ruined pages']);
    storage.store.sql.database.pragma('shrink_memory');
    expect(storage.store.runs.find(run.id)).toEqual(run);
    expect(told).toMatchObject([{ code: 'database-restored' }]);
  });
});

test('a missing database is restored', () => {
  const folder = backedUpFolder();
  rmSync(databasePath(folder));
  const { storage, told } = openStorage(folder);
  expect(told).toMatchObject([{ code: 'database-missing' }]);
  expect(storage.store.runs.find(run.id)).toEqual(run);
});

test('a database from a newer version is left untouched', () => {
  const folder = backedUpFolder();
  const newer = new Sqlite(databasePath(folder));
  newer.pragma('user_version = 99');
  newer.close();
  const files = () => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]);
  const before = files();
  const { storage } = openStorage(folder);
  storage.store.players.add('bo');
  expect(storage.standingWarning()).toMatchObject({ code: 'newer-database' });
  expect(messageOf(() => save(storage))).toContain('newer version');
  expect(files()).toEqual(before);
});

test.each([
  ['max_page_count = 1', 'max_page_count = 99999', 'Could not save: the disk is full.'],
  ['query_only = 1', 'query_only = 0', 'Could not save: the data folder is read-only.'],
])('a save that fails (%s) changes nothing, names the cause, and can be made again', (fault, cure, message) => {
  const { storage } = openStorage();
  const long = { ...run, inputs: new Uint8Array(100_000) };
  storage.store.sql.database.pragma(fault);
  expect(messageOf(() => save(storage, long))).toBe(message);
  expect(storage.store.players.all()).toEqual([]);
  storage.store.sql.database.pragma(cure);
  expect(save(storage, long)).toBe(true);
});

test('a folder that cannot be used can be played in, and takes in what was done once it can', () => {
  const folder = scratchFolder();
  mkdirSync(databasePath(folder));
  const { storage } = openStorage(folder);
  storage.store.players.add('bo');
  expect(storage.standingWarning()).toMatchObject({ code: 'not-saving' });
  expect(messageOf(() => save(storage))).toBe('Could not save: the database cannot be opened.');
  rmSync(databasePath(folder), { recursive: true });
  expect(save(storage)).toBe(true);
  storage.store.close();
  expect(openStorage(folder).storage.store.players.roster().players).toEqual(['ana', 'bo']);
});

test('the backup follows each change, and the last one at the end', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { storage } = openStorage();
  const backedUpRuns = () => {
    const backup = new Sqlite(readFileSync(backupPath(storage.folder)));
    return backup.prepare('SELECT count(*) FROM runs').pluck().get();
  };
  const backups = new Backups(storage, async (folder) => backUp(folder), console);
  expect(existsSync(backupPath(storage.folder))).toBe(false);
  await vi.runAllTimersAsync();
  expect(backedUpRuns()).toBe(0);
  save(storage);
  await vi.runAllTimersAsync();
  expect(backedUpRuns()).toBe(1);
  save(storage, ownRun('bo'));
  await backups.finish();
  expect(backedUpRuns()).toBe(2);
});
