import Sqlite from 'better-sqlite3';
import { copyFileSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { copyAll } from '../../../scripts/lib/copy.js';
import { soLongQueries } from '../../games/so_long/queries/queries';
import { sha256 } from '../../system/sha256';
import { openTestDatabase, ownRun, scratchFolder } from './test-data';
import { backUp } from './backup';
import { BackupSchedule } from './backup-schedule';
import { backupPath, databasePath, inspect, tablesOf } from './files';
import { backupsIn } from './backup-rotation';
import { damagedLevels } from './level-texts';

const RELEASED = 'e2e/fixtures/1.0.0/arcade.db';
const played = ownRun('ana');
const runOf = (player) => ({ ...played, id: crypto.randomUUID(), player });
const save = (database, run) => database.durably(() => database.queries.runs.add(run));
const codes = (told) => told.map(({ code }) => code);
const column = (path, source) => inspect(path, (connection) => connection.prepare(source).pluck().all());

function change(path, source) {
  const connection = new Sqlite(path);
  connection.exec(source);
  connection.close();
}

function contents({ queries: { sql } }) {
  const tables = tablesOf(sql.connection).filter((table) => table !== 'settings');
  return Object.fromEntries(tables.map((table) => [table, new Set(sql.all(`SELECT * FROM ${table}`))]));
}

/** What a kill would leave, with the write-ahead log harmed afterwards. */
function killed(database, harm = (log) => rmSync(log)) {
  const folder = scratchFolder();
  copyAll(database.folder, folder);
  harm(`${databasePath(folder)}-wal`);
  return folder;
}

function reopened(database) {
  database.queries.close();
  return openTestDatabase(database.folder);
}

async function runSchedule(database) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const backups = new BackupSchedule(database, async (folder) => backUp(folder), console);
  await vi.runAllTimersAsync();
  await backups.finish();
}

describe('a lost write-ahead log', () => {
  const HARM = {
    deleted: (log) => rmSync(log),
    overwritten: (log) => writeFileSync(log, readFileSync(log).fill(7)),
    'cut short': (log) => writeFileSync(log, readFileSync(log).subarray(0, 20_000)),
  };
  const CHANGES = {
    'a run': (queries) => queries.runs.add(runOf('ana')),
    'a player': (queries) => queries.players.add('bo'),
    'a new name': (queries) => queries.players.rename('ana', 'anna'),
    'a deletion': (queries) => queries.players.remove('ana'),
    'a level': (queries) => queries.levels.put('111', 'mine'),
    'a waiting run': (queries) =>
      queries.suspended.put(queries.players.require('ana'), { recording: runOf('ana'), title: '' }),
  };

  test.each(Object.keys(HARM))('(%s) costs no saved run, even before any backup', (kind) => {
    const { database: first } = openTestDatabase();
    save(first, played);
    first.queries.levels.put('1'.repeat(50_000), 'later');
    const { database, told } = openTestDatabase(killed(first, HARM[kind]));
    expect(told).toEqual([]);
    expect(database.queries.runs.find(played.id)).toEqual(played);
  });

  test('costs no run that was saved while a backup was reading', async () => {
    const { database: first } = openTestDatabase();
    const reader = new Sqlite(databasePath(first.folder), { readonly: true });
    reader.exec('BEGIN; SELECT * FROM runs');
    save(first, played);
    const saved = first.inMainFile().then(() => killed(first));
    await Promise.resolve();
    reader.close();
    expect(openTestDatabase(await saved).database.queries.runs.find(played.id)).toEqual(played);
  });

  test.each(Object.keys(CHANGES))('does not undo %s', (kind) => {
    const { database: first } = openTestDatabase();
    save(first, played);
    const { database: second } = reopened(first);
    CHANGES[kind](second.queries);
    backUp(second.folder);
    const { database, told } = openTestDatabase(killed(second));
    expect(codes(told)).toEqual(['database-behind']);
    expect(contents(database)).toEqual(contents(second));
  });

  test('is made good by the backup before, if the newest is bad', () => {
    const { database: first } = openTestDatabase();
    first.queries.runs.add(played);
    backUp(first.folder);
    first.queries.runs.add(runOf('bo'));
    backUp(first.folder);
    const folder = killed(first);
    change(backupPath(folder), `UPDATE runs SET outcome = '?'`);
    const { database, told } = openTestDatabase(folder);
    expect(codes(told)).toEqual(['latest-lost', 'database-behind']);
    expect(database.queries.runs.find(played.id)).toEqual(played);
  });
});

test('what was deleted after the last backup stays deleted', () => {
  const { database: first } = openTestDatabase();
  save(first, played);
  backUp(first.folder);
  first.queries.players.remove('ana');
  const { database, told } = openTestDatabase(killed(first, () => undefined));
  expect(told).toEqual([]);
  expect(database.queries.players.all()).toEqual([]);
  expect(backUp(database.folder).verdict).toBe('done');
});

test('a database and a backup that each have records of their own are merged', () => {
  const [here, there] = [openTestDatabase().database, openTestDatabase().database];
  const runs = [runOf('bo'), runOf('cy'), { ...played, id: crypto.randomUUID(), playedAt: 1 }];
  save(here, played);
  save(here, runs[0]);
  save(there, runs[1]);
  save(there, runs[2]);
  backUp(there.folder);
  copyFileSync(backupPath(there.folder), backupPath(here.folder));
  const { database, told } = reopened(here);
  expect(codes(told)).toEqual(['database-behind']);
  for (const run of [played, ...runs]) expect(database.queries.runs.find(run.id)).toEqual(run);
  database.queries.players.remove('cy');
  const again = reopened(database);
  expect(again.told).toEqual([]);
  expect(again.database.queries.players.roster().players).toEqual(['ana', 'bo']);
});

describe('a backup by 1.0.0', () => {
  function releasedFolder() {
    const folder = scratchFolder();
    for (const path of [databasePath(folder), backupPath(folder)]) writeFileSync(path, readFileSync(RELEASED));
    return folder;
  }

  test('that matches its database is not spoken of', () => {
    expect(openTestDatabase(releasedFolder()).told).toEqual([]);
  });

  test('brings no twin of a player who was renamed since', () => {
    const folder = releasedFolder();
    change(
      databasePath(folder),
      `UPDATE players SET name = name || '2', folded_name = folded_name || '2' WHERE id IN (SELECT player_id FROM runs)`,
    );
    const names = column(databasePath(folder), 'SELECT name FROM players ORDER BY folded_name');
    const { database, told } = openTestDatabase(folder);
    expect(told).toEqual([]);
    expect(database.queries.players.roster().players).toEqual(names);
  });

  test('gives back every row that its database lost', () => {
    const folder = releasedFolder();
    const lose = 'DELETE FROM runs; DELETE FROM boards; DELETE FROM maps; DELETE FROM suspended; DELETE FROM levels';
    change(databasePath(folder), lose);
    const { database, told } = openTestDatabase(folder);
    expect(codes(told)).toEqual(['database-behind']);
    expect(contents(database)).toEqual(contents(openTestDatabase(releasedFolder()).database));
  });
});

test('no backup is replaced by a database that lacks its runs, and they are taken back', async () => {
  const { database, told } = openTestDatabase();
  save(database, played);
  backUp(database.folder);
  database.queries.sql.connection.exec('DELETE FROM runs; DELETE FROM deleted_runs');
  const later = runOf('bo');
  save(database, later);
  expect(backUp(database.folder).verdict).toBe('lacks-runs');
  expect(column(backupPath(database.folder), 'SELECT id FROM runs')).toEqual([played.id]);
  await runSchedule(database);
  expect(codes(told)).toEqual(['database-behind']);
  expect(column(backupPath(database.folder), 'SELECT id FROM runs ORDER BY rowid')).toEqual([later.id, played.id]);
});

test('four backups are kept: the last two, and two that are days apart', () => {
  const { database } = openTestDatabase();
  for (const [index, hour] of [0, 1, 30, 31, 32, 33].entries()) {
    database.queries.players.add(`p${index}`);
    backUp(database.folder);
    utimesSync(backupPath(database.folder), hour * 3600, hour * 3600);
  }
  expect(backupsIn(database.folder).map((path) => column(path, 'SELECT id FROM players').length)).toEqual([6, 5, 3, 1]);
});

test('a damaged database with a damaged newest backup gets the one before', () => {
  const { database: first } = openTestDatabase();
  const { folder } = first;
  save(first, played);
  backUp(folder);
  backUp(folder);
  first.queries.close();
  for (const path of [databasePath(folder), backupPath(folder)]) writeFileSync(path, 'ruined');
  const { database, told } = openTestDatabase(folder);
  expect(codes(told)).toEqual(['database-restored']);
  expect(database.queries.runs.find(played.id)).toEqual(played);
});

test('a damaged backup is set aside, and backups go on', () => {
  const { folder } = openTestDatabase().database;
  writeFileSync(backupPath(folder), 'ruined'.repeat(1000));
  expect(backUp(folder).verdict).toBe('done');
  const aside = readdirSync(folder).find((name) => name.includes('damaged'));
  expect(readFileSync(join(folder, aside), 'utf8')).toBe('ruined'.repeat(1000));
});

describe('a zeroed page inside a level', () => {
  const text = `${'1'.repeat(10_000)}the middle${'1'.repeat(10_000)}the end`;
  const hash = sha256(text);

  function zeroPage(path, holding = 'the end') {
    const bytes = readFileSync(path);
    const page = bytes.indexOf(holding) & ~4095;
    writeFileSync(path, bytes.fill(0, page, page + 4096));
  }

  function damagedFolder({ backedUp, ballast = 0, holding }) {
    const { database } = openTestDatabase();
    soLongQueries(database.queries).maps.add('big.ber', { text, source: null, notes: [] });
    database.queries.levels.put('0'.repeat(ballast), 'other.ber');
    if (backedUp) backUp(database.folder);
    save(database, played);
    database.queries.close();
    zeroPage(databasePath(database.folder), holding);
    return database.folder;
  }

  test.each([
    ['the middle', 'database-repaired'],
    ['the end', 'level-mended'],
  ])('(at %s) is mended from the backup, and later runs stay', (holding, code) => {
    const { database, told } = openTestDatabase(damagedFolder({ backedUp: true, holding }));
    expect(codes(told)).toEqual([code]);
    expect(database.queries.levels.find(hash).text).toBe(text);
    expect(database.queries.runs.find(played.id)).toEqual(played);
  });

  test('in a large database is mended after the start, and never reaches a backup', async () => {
    const { database, told } = openTestDatabase(damagedFolder({ backedUp: true, ballast: 5 << 20 }));
    expect(told).toEqual([]);
    await runSchedule(database);
    expect(codes(told)).toEqual(['level-mended']);
    expect(database.queries.levels.find(hash).text).toBe(text);
    expect(backupsIn(database.folder).flatMap((path) => inspect(path, damagedLevels))).toEqual([]);
  });

  test('in the backup that is restored is mended from an older one', () => {
    const folder = damagedFolder({ backedUp: true });
    backUp(folder);
    zeroPage(backupPath(folder));
    rmSync(databasePath(folder));
    const { database, told } = openTestDatabase(folder);
    expect(codes(told)).toEqual(['database-missing', 'level-mended']);
    expect(database.queries.runs.find(played.id)).toEqual(played);
  });

  test.each(['the middle', 'the end'])(
    '(at %s) with no good copy is told of once, and the rest is still backed up',
    async (holding) => {
      const { database, told } = openTestDatabase(damagedFolder({ backedUp: false, holding }));
      await runSchedule(database);
      expect(told.filter(({ code }) => code !== 'database-repaired')).toEqual([
        { code: 'level-damaged', values: { title: 'big.ber' } },
      ]);
      expect(column(backupPath(database.folder), 'SELECT id FROM runs')).toEqual([played.id]);
      expect(reopened(database).told).toEqual([]);
    },
  );
});

test.each([
  ['its text', (queries, run) => queries.levels.put(run.setup.level, '')],
  ['its replay', (queries, run) => queries.runs.adopt({ ...run, origin: 'imported' })],
])('a damaged level is never handed out, and %s mends it', (_what, bring) => {
  const { queries } = openTestDatabase().database;
  const run = ownRun('ana', 'so_long');
  queries.runs.add(run);
  queries.sql.run('UPDATE levels SET text = substr(text, 2)');
  expect(queries.levels.find(sha256(run.setup.level))).toBeUndefined();
  expect(queries.runs.find(run.id)).toBeNull();
  expect(() => queries.runs.require(run.id)).toThrow('level-unreadable');
  bring(queries, run);
  expect(queries.runs.require(run.id).setup).toEqual(run.setup);
  expect(queries.sql.count('runs')).toBe(1);
});
