import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { exported, imported } from '../../../services/archive/test-archives';
import { registerRecords } from '../../../services/archive/game-records';
import { databasePath, inspect } from '../../../storage/database/files';
import { mergeBackup } from '../../../storage/database/merge-backup';
import { soLongBackend } from '../backend';
import { carryOver } from './carry-over';
import { findMap, listFolders } from './library';
import { describeProject } from './project';
import { MOST_MAPS_IN_FOLDER } from '../reading/folder-scan';
import { openTestLibrary } from './test-library';
import { verdictPage } from './verdict-table';

registerRecords([soLongBackend]);

const walled = (row: string) => `${'1'.repeat(row.length + 2)}\n1${row}1\n${'1'.repeat(row.length + 2)}\n`;
const cards = ({ queries }) =>
  Object.fromEntries(
    queries.maps
      .all()
      .map(({ id }) => findMap(queries, id))
      .map((map) => [map.name, { ...map, row: map.rows[1].slice(1, -1) }]),
  );
const table = ({ queries }, query = {}) =>
  verdictPage(queries, { scope: 'all', kind: 'all', fault: '', page: 0, ...query });
const names = (library, query) => table(library, query).rows.map(({ name }) => name);

async function project() {
  const library = openTestLibrary();
  library.write('maps/plain.ber', walled('PCE'));
  library.write('maps/bonus/z.ber', walled('P0Z0CE'));
  library.write('own.ber', `legend: Z=trap\n${walled('PZCE')}`);
  library.write('twice.ber', walled('PCPEE'));
  library.write('bad.ber', walled('PZC'));
  library.write('notes.txt', walled('PCE'));
  await library.importer.import([library.root]);
  return { ...library, id: listFolders(library.queries)[0].id };
}

test('a folder brings every map below it, and both verdicts on each file', async () => {
  const library = await project();
  expect(listFolders(library.queries)).toMatchObject([{ name: basename(library.root), refused: 1 }]);
  expect(cards(library)).toMatchObject({
    'maps/plain.ber': { row: 'PCE', folderId: library.id, hasLetters: false },
    'maps/bonus/z.ber': { row: 'P0W0CE', hasLetters: true, unwinnable: true },
    'own.ber': { row: 'PXCE', hasLetters: false, unwinnable: true },
    'twice.ber': { row: 'PC0EE' },
  });
  expect(table(library).kinds).toEqual({ all: 5, passes: 1, fails: 3, unwinnable: 2, unplayable: 1 });
  expect(names(library, { fault: 'unknown-character' })).toEqual(['bad.ber', 'maps/bonus/z.ber']);
  expect(table(library, { kind: 'unplayable', page: 9 }).rows).toMatchObject([
    {
      report: { errors: [{ code: 'no-exit' }] },
      strict: { errors: [{ code: 'unknown-character' }, { code: 'no-exit' }] },
    },
  ]);
});

test('importing it again finds new files, and what has gone or gone bad keeps its last good map', async () => {
  const library = await project();
  const { importer, write, root } = library;
  write('new.ber', walled('PZZCE'));
  write('twice.ber', 'oops');
  for (const name of ['bad.ber', 'own.ber']) rmSync(join(root, name));
  await importer.reloadFolder(library.id);
  expect(cards(library)).toMatchObject({
    'new.ber': { row: 'PWWCE', error: null },
    'twice.ber': { row: 'PC0EE', error: 'bad' },
    'own.ber': { row: 'PXCE', error: 'gone' },
  });
  expect(names(library, { kind: 'unplayable' })).toEqual(['own.ber', 'twice.ber']);
  write('twice.ber', walled('PCCE'));
  await importer.refresh();
  expect(cards(library)['twice.ber']).toMatchObject({ row: 'PCCE', error: null });
});

test('a legend applies to the stored letters, and one that breaks a map loses nothing', async () => {
  const library = await project();
  const { importer, id, root } = library;
  await importer.setLegend(id, { Z: 'wall' });
  expect(cards(library)['maps/bonus/z.ber']).toMatchObject({ row: 'P0W0CE', error: 'legend' });
  rmSync(root, { recursive: true });
  await importer.setLegend(id, { Z: 'chaser' });
  expect(cards(library)).toMatchObject({
    'maps/bonus/z.ber': { row: 'P0F0CE', unwinnable: true, error: 'gone' },
    'own.ber': { row: 'PXCE' },
  });
});

test('a loose file remembers its own legend, and brings it into its folder', async () => {
  const library = openTestLibrary();
  const { importer, write, root } = library;
  const { lone } = await importer.import([write('in/a.ber', walled('PZCE'))]);
  await importer.setLegend(lone.id, { Z: 'gem' });
  write('in/a.ber', walled('PZZCE'));
  await importer.refresh();
  expect(cards(library)['a.ber'].row).toBe('PCCCE');
  await importer.import([root]);
  expect(cards(library)).toEqual({ 'in/a.ber': expect.objectContaining({ id: lone.id, row: 'PCCCE' }) });
});

test('a wall that is drawn in letters is not taken for a title', async () => {
  const { importer, write } = openTestLibrary();
  const { lone } = await importer.import([write('a.ber', 'TTTTT\n1PCE1\n11111\n')]);
  expect(lone.rows).toEqual(['11111', '1PCE1', '11111']);
});

test('enemies that 1.0.0 imported as floor stay floor', async () => {
  const library = openTestLibrary();
  const notes = [{ code: 'enemies', values: { letters: 'M, X' } }];
  const source = library.write('a.ber', walled('PCEMX'));
  const { id } = library.queries.maps.add('a.ber', { text: walled('PCE0').trim(), source, notes });
  for (let round = 0; round < 2; round++) {
    await library.importer.reload(id);
    expect(cards(library)['a.ber'].row).toBe('PCE00');
  }
});

test('an empty or overfull folder is refused, and a removed one leaves nothing', async () => {
  const library = await project();
  const { importer, write, root, queries } = library;
  write('empty/notes.txt', '');
  for (let count = 0; count <= MOST_MAPS_IN_FOLDER; count++) write(`full/${count}.ber`, '');
  expect((await importer.import([join(root, 'empty'), join(root, 'full')])).refusals).toEqual([
    { folder: 'empty', cause: 'empty' },
    { folder: 'full', cause: 'tooManyMaps', limit: 2000 },
  ]);
  await importer.removeFolder(library.id);
  expect([cards(library), listFolders(queries), [...importer.stamps()]]).toEqual([{}, [], []]);
});

test.each([
  [
    'an archive',
    async (from, to) => {
      const archive = await exported(from);
      expect(JSON.stringify(archive)).not.toContain(tmpdir());
      await imported(to, archive);
    },
  ],
  ['the database in memory', async (from, to) => carryOver(from.queries, to.queries)],
  [
    'a backup',
    async (from, to) => {
      await from.queries.sql.connection.backup(join(to.folder, 'copy.db'));
      mergeBackup(to.queries.sql.connection, join(to.folder, 'copy.db'));
    },
  ],
])('folders, legends and letters travel by %s', async (_name, carry) => {
  const [home, away] = [await project(), openTestLibrary()];
  for (let round = 0; round < 2; round++) await carry(home.database, away.database);
  expect(describeProject(away.queries, home.id).letters).toMatchObject([{ letter: 'Z', meaning: 'wanderer' }]);
  expect(away.queries.maps.inFolder(home.id)).toHaveLength(4);
  await away.importer.setLegend(home.id, { Z: 'key' });
  expect(cards(away)['maps/bonus/z.ber'].row).toBe('P0K0CE');
});

test('the files that one job leaves over are read by the next, as one import', async () => {
  const library = openTestLibrary();
  const { jobs } = library.importer;
  const { run } = jobs;
  jobs.run = (name, groups) => run(name, groups.slice(0, 2));
  await library.importer.import([...'abcde'].map((name) => library.write(`${name}.ber`, walled('PCE'))));
  expect(table(library, { scope: 'latest' })).toMatchObject({ total: 5, kinds: { passes: 5 } });
});

test('wherever the import of a folder is cut off, the disk has all of its maps or none', async () => {
  const library = openTestLibrary();
  for (let length = 0; length < 300; length++) library.write(`${length}.ber`, walled(`PCE${'0'.repeat(length)}`));
  const onDisk = () =>
    inspect(databasePath(library.database.folder), (file) => file.prepare('SELECT count(*) FROM maps').pluck().get());
  const seen = new Set();
  const importing = library.importer.import([library.root]);
  while (library.queries.sql.count('maps') < 300) {
    seen.add(onDisk());
    await setImmediate();
  }
  await importing;
  expect([...seen, onDisk()]).toEqual([0, 300]);
});
