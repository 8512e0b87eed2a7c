import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { registerRecords } from '../../../services/archive/game-records';
import { exported, imported } from '../../../services/archive/test-archives';
import { sha256 } from '../../../system/sha256';
import { soLongBackend } from '../backend';
import { listFolders } from './library';
import { describeProject } from './project';
import { openTestLibrary } from './test-library';

registerRecords([soLongBackend]);

const xpm = (colour: string) => `"1 1 1 1", "x c ${colour}", "x"`;
const room = (row: string) => `1111111\n1${row}1\n1000001\n1111111\n`;

function withProject(library = openTestLibrary(), folder = 'so_long') {
  const write = (name, text) => library.write(`${folder}/${name}`, text);
  write('maps/a.ber', room('PCM0E'));
  write('maps/b.ber', room('PCC0E'));
  write('main.c', `int main() { g.hero = load("t/x_left.xpm"); load("t/x_right.xpm"); if (c == 'M') lose(); }`);
  for (const name of ['x_left', 'x_right', 'wall']) write(`t/${name}.xpm`, xpm('red'));
  const names = () =>
    library.queries.maps
      .all()
      .map(({ name, error }) => (error ? `${name} ${error}` : name))
      .sort();
  return { ...library, write, names, path: join(library.root, folder) };
}

async function importedProject() {
  const library = withProject();
  const { project: id } = await library.importer.import([library.path]);
  return { ...library, id };
}

test('a project brings its letters and its skin from its source', async () => {
  const { queries, id } = await importedProject();
  expect(describeProject(queries, id).letters).toEqual([{ letter: 'M', meaning: 'trap', isDoubtful: false }]);
  expect(queries.skins.worn(id).parts).toMatchObject({
    hero: 't/x_left.xpm',
    'hero/right/0': 't/x_right.xpm',
    wall: 't/wall.xpm',
  });
});

test('new, moved and deleted maps come in by themselves, and a removed one stays out', async () => {
  const { importer, queries, write, names, path } = await importedProject();
  const moved = queries.maps.fromFile(join(path, 'maps', 'a.ber'));
  await importer.remove(queries.maps.fromFile(join(path, 'maps', 'b.ber')).id);
  const added = write('more/c.ber', room('PCCCE'));
  renameSync(moved.source, join(path, 'z.ber'));
  await importer.refresh();
  expect(names()).toEqual(['more/c.ber', 'z.ber']);
  expect(queries.maps.require(moved.id).name).toBe('z.ber');
  rmSync(added);
  await importer.refresh();
  expect(names()).toEqual(['more/c.ber gone', 'z.ber']);
  expect(queries.verdicts.all()).toHaveLength(2);
});

test('changed sprites and source come in by themselves, and what the player chose stays', async () => {
  const { importer, queries, write, path, id } = await importedProject();
  const before = queries.skins.worn(id).pictures['t/x_left.xpm'];
  queries.skins.choose(id, 'gem', 't/x_left.xpm');
  write('t/x_left.xpm', xpm('yellow'));
  write('t/coin.xpm', xpm('red'));
  write('t/floor.xpm', xpm('red'));
  write('main.c', `int main() { if (c == 'M') enemy++; map[y][x] = 'M'; }`);
  rmSync(join(path, 't/wall.xpm'));
  await importer.refresh();
  const { parts, pictures } = queries.skins.worn(id);
  expect([parts.gem, parts.floor, parts.wall]).toEqual(['t/x_left.xpm', 't/floor.xpm', undefined]);
  expect(pictures['t/x_left.xpm']).not.toEqual(before);
  expect(queries.maps.named(id, 'maps/a.ber').text).toContain('W');

  await importer.setLegend(id, { M: 'ice' });
  await importer.reloadFolder(id);
  expect(queries.folders.require(id).legend).toEqual({ M: 'ice' });
  await importer.guessAgain(id);
  expect([queries.folders.require(id).legend, queries.skins.worn(id).parts.gem]).toEqual([
    { M: 'wanderer' },
    't/coin.xpm',
  ]);
});

test.each([
  ['before', ['maps', '']],
  ['after', ['', 'maps']],
])('a project and its maps folder, imported %s it, are one', async (_name, folders) => {
  const { importer, queries, names, path } = withProject();
  for (const folder of folders) await importer.import([join(path, folder)]);
  expect(queries.folders.all()).toMatchObject([{ path, legend: { M: 'trap' } }]);
  expect(names()).toEqual(['maps/a.ber', 'maps/b.ber']);
  expect(queries.skins.worn(queries.maps.all()[0].folderId).parts.wall).toBe('t/wall.xpm');
});

test('two projects of one name are told apart, and a map that both have wears the skin of its own', async () => {
  const library = openTestLibrary();
  const { queries, importer } = library;
  const ids = [];
  for (const owner of ['ana', 'bo'])
    ids.push((await importer.import([withProject(library, `${owner}/so_long`).path])).project);
  expect(listFolders(queries).map(({ name }) => name)).toEqual(['bo/so_long', 'ana/so_long']);
  const entries = ids.map((id) => queries.maps.named(id, 'maps/b.ber'));
  expect(entries.map(({ id, text, name }) => queries.skins.ownerOfLevel(sha256(text), name, id))).toEqual(ids);
});

test('a run on an earlier version of a map keeps its skin, and a stranger of that name gets none', async () => {
  const { importer, queries, write, id } = await importedProject();
  const { hash, name } = queries.maps.named(id, 'maps/b.ber');
  write(name, room('PCCCE'));
  await importer.refresh();
  expect([hash, sha256('other')].map((level) => queries.skins.ownerOfLevel(level, name))).toEqual([id, undefined]);
});

test('a moved project is flagged, and carries on when it is imported from its new place', async () => {
  const { importer, queries, names, path, id } = await importedProject();
  renameSync(path, `${path}2`);
  await importer.refresh();
  expect(listFolders(queries)).toMatchObject([{ isMissing: true }]);
  await importer.import([`${path}2`]);
  await importer.refresh();
  expect(listFolders(queries)).toMatchObject([{ id, name: 'so_long2', isMissing: false, refused: 0 }]);
  expect(names()).toEqual(['maps/a.ber', 'maps/b.ber']);
});

test.each(['archive', 'disk'])(
  'a folder from an archive and the same one from disk join, the %s first',
  async (first) => {
    const home = await importedProject();
    const away = withProject();
    const archive = await exported(home.database);
    const steps = [() => imported(away.database, archive), () => away.importer.import([away.path])];
    for (const step of first === 'archive' ? steps : steps.toReversed()) await step();
    const [folder, ...others] = away.queries.folders.all();
    expect([folder.path, others, away.names()]).toEqual([away.path, [], ['maps/a.ber', 'maps/b.ber']]);
    expect(away.queries.skins.worn(folder.id)).toEqual(home.queries.skins.worn(home.id));
  },
);
