import { expect, test, vi } from 'vitest';
import { listShelves, shelfPage } from './shelves';
import { openTestLibrary } from './test-library';
import { verdictPage } from './verdict-table';

const MAP = '111111\n1PC0E1\n111111';

function libraryOf(names: string[]) {
  const { queries } = openTestLibrary();
  queries.sql.transaction(() => names.map((name) => queries.maps.add(name, { text: MAP, source: null, notes: [] })));
  const page = (search: string, start = 0, count = 10) =>
    shelfPage(queries, { folderId: null, search, start, count }).map(({ name }) => name);
  return { queries, page };
}

test('pages of loose maps join up, newest first, and end with the sample', () => {
  const { queries, page } = libraryOf(['a', 'b', 'c', 'd']);
  expect([0, 2, 4, 6].map((start) => page('', start, 2))).toEqual([['d', 'c'], ['b', 'a'], ['map.ber'], []]);
  expect(listShelves(queries, '')).toMatchObject([{ folder: null, found: 5, total: 5, won: 0 }]);
});

test.each([
  ['лЕС', ['Тёмный Лес']],
  [' MAP ', ['map.ber']],
  ['*', ['a*b']],
  ['?', []],
  ['[^1]', ['x[^1]']],
  ['%', ['100%']],
])('a search for “%s” takes it as text, in either case', (search, found) => {
  const { queries, page } = libraryOf(['Тёмный Лес', 'a*b', 'x[^1]', '100%']);
  expect(page(search)).toEqual(found);
  expect(listShelves(queries, search).map((shelf) => shelf.found)).toEqual(found.map(() => 1));
});

test('a folder lists its maps by number, and only a page of verdicts reads levels', async () => {
  const { queries, importer, write, root } = openTestLibrary();
  for (let number = 1; number <= 30; number++) write(`${number}.ber`, MAP);
  await importer.import([root]);
  const reads = vi.spyOn(queries.sql, 'all');
  const levelsRead = () => reads.mock.calls.filter(([source]) => source.includes('JOIN levels')).length;
  const [{ folder }] = listShelves(queries, '');
  const entries = shelfPage(queries, { folderId: folder.id, search: '', start: 8, count: 3 });
  expect([entries.map(({ name }) => name), levelsRead()]).toEqual([['9.ber', '10.ber', '11.ber'], 0]);
  verdictPage(queries, { scope: 'all', kind: 'all', fault: '', page: 1 });
  expect(levelsRead()).toBe(10);
});

test('the thousandth map of one name costs as few look-ups as the third, and a freed number is used again', () => {
  const { queries, page } = libraryOf(Array(999).fill('a'));
  const add = () => queries.maps.add('a', { text: MAP, source: null, notes: [] }).name;
  const lookUps = vi.spyOn(queries.sql, 'count');
  expect([add(), lookUps.mock.calls.length]).toEqual(['a (1000)', 3]);
  queries.maps.remove(queries.maps.entries(null, 'a (7)')[0].id);
  expect([page('(7)'), add()]).toEqual([[], 'a (7)']);
});
