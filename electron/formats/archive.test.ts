import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { sha256 } from '../system/sha256';
import { scratchFolder } from '../storage/database/test-data';
import { writeAtomically } from '../system/write-atomically';
import { ARCHIVE, readArchive, writeArchive } from './archive';
import { unseal } from './envelope';
import { LINE_LIMIT_MIB, unpackedLimit } from './sealed-lines';

async function written(entries) {
  const path = join(scratchFolder(), 'all.arcade');
  await writeAtomically(path, (file) => writeArchive(file, entries));
  return readFileSync(path);
}

async function read(bytes, items = []) {
  const path = join(scratchFolder(), 'all.arcade');
  writeFileSync(path, bytes);
  await readArchive(path, { onItem: (list, json) => items.push([list, json]), onProgress: () => undefined });
  return items;
}

const sealed = (body) => Buffer.concat([Buffer.from(`TRIO-ARCADE 3 ${body.length} ${sha256(body)}\n`), body]);

test('items come back in order, whatever their text and wherever a chunk ends', async () => {
  const entries = [
    ['players', { name: 'a\nb c' }],
    ['levels', 'я'.repeat(400_000)],
    ['maze.contests', 7],
  ];
  expect(await read(await written(entries))).toEqual(entries.map(([list, item]) => [list, JSON.stringify(item)]));
  expect(await read(await written([]))).toEqual([]);
});

test('a file that is cut or altered is refused with that cause, before any item is given out', async () => {
  const [bytes, items] = [await written([['players', { name: 'ana' }]]), []];
  for (let place = 1; place < bytes.length; place += 4) {
    await expect(read(bytes.subarray(0, place), items)).rejects.toMatchObject({ code: 'file-cut' });
  }
  const flipped = bytes.map((byte, place) => (place === bytes.length - 9 ? byte ^ 1 : byte));
  for (const altered of [flipped, Buffer.concat([bytes, bytes]), sealed(Buffer.from('not deflated'))]) {
    await expect(read(altered, items)).rejects.toMatchObject({ code: 'file-altered' });
  }
  expect(items).toEqual([]);
});

test('a line that is no item costs only itself, and an endless one is refused', async () => {
  expect(await read(sealed(deflateSync('{?\n\nruns 1')))).toEqual([
    [null, '{?'],
    ['runs', '1'],
  ]);
  const bomb = sealed(deflateSync(Buffer.alloc((LINE_LIMIT_MIB + 1) << 20, 'a'), { level: 1 }));
  await expect(read(bomb)).rejects.toMatchObject({ code: 'file-too-large' });
});

test.each([
  ['bytes', `other "${'a'.repeat(1_000_000)}"\n`.repeat(50)],
  ['lines', 'players {}\n'.repeat(20_000)],
])('a small file that unpacks to too many %s is refused', async (_what, text) => {
  await expect(read(sealed(deflateSync(text)))).rejects.toMatchObject({ code: 'file-unpacks-hugely' });
});

test('an export of the emptiest and largest maps stays under that limit, however many', async () => {
  const maps = Array(20).fill(['levels', '0'.repeat(1_000_000)]);
  expect(unpackedLimit((await written(maps)).length) - unpackedLimit(0)).toBeGreaterThan(20_000_000);
});

test('a reader of version 3 refuses it as newer, as this one does version 5', async () => {
  const bytes = await written([]);
  expect(() => unseal({ ...ARCHIVE, version: 3 }, bytes)).toThrow('file-newer');
  await expect(read('TRIO-ARCADE 5 anything')).rejects.toMatchObject({ code: 'file-newer' });
});
