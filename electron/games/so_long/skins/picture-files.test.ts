import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { afterAll, expect, it } from 'vitest';
import { unpackSkin } from './packing';
import { scanFolder } from '../reading/folder-scan';
import { decodePicture, encodePng } from './picture-files';
import { MAX_PICTURES, readArt } from './project-art';

const root = mkdtempSync(join(tmpdir(), 'trio-skin-'));
afterAll(() => rmSync(root, { recursive: true }));

const findPictures = async (folder) =>
  readArt(await scanFolder(folder)).pictures.toSorted((one, other) => one.name.localeCompare(other.name));
const toPlainPng = (bytes) => encodePng(decodePicture(bytes)).png;
const png = (width, height) => PNG.sync.write(new PNG({ width, height }));

it('reads pictures by their content, and names the fault of each that it refuses', async () => {
  const files = {
    'a/cut.png': png(8, 8).subarray(0, 40),
    'a/hero.XPM': png(8, 8),
    'a/huge.png': png(2049, 1),
    'a/strip.png': png(16, 8),
    'a/tail.png': Buffer.concat([png(8, 8), Buffer.from('left over')]),
    'a/text.xpm': 'hello',
    'minilibx-linux/test/open.xpm': png(8, 8),
    'notes.txt': 'hello',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  expect((await findPictures(root)).map(({ name, refusal }) => [name, refusal?.code])).toEqual([
    ['a/cut.png', 'cut-short'],
    ['a/hero.XPM', undefined],
    ['a/huge.png', 'too-large'],
    ['a/strip.png', undefined],
    ['a/tail.png', undefined],
    ['a/text.xpm', 'not-a-picture'],
  ]);
});

it.skipIf(process.platform === 'win32')('follows a link only to a picture inside the folder', async () => {
  const project = join(root, 'minilibx-project');
  mkdirSync(project);
  for (const folder of [root, project]) writeFileSync(join(folder, '.real'), png(8, 8));
  symlinkSync('.real', join(project, 'inside.png'));
  symlinkSync('../.real', join(project, 'outside.png'));
  expect((await findPictures(project)).map(({ name, png: read }) => [name, read !== null])).toEqual([
    ['inside.png', true],
    ['outside.png', false],
  ]);
});

it('does not lose the hero to the limit on pictures', async () => {
  const project = join(root, 'crowded');
  mkdirSync(project);
  const picture = png(2, 2);
  for (let count = 0; count < MAX_PICTURES; count++) writeFileSync(join(project, `a${count}.png`), picture);
  writeFileSync(join(project, 'zelda.png'), picture);
  writeFileSync(join(project, 'main.c'), 'int main() { g.player = load("zelda.png"); }');
  const { pictures, overflowed } = readArt(await scanFolder(project));
  expect([pictures.length, overflowed, pictures[0].name]).toEqual([MAX_PICTURES, true, 'zelda.png']);
});

it('halves a large picture', () => {
  expect(encodePng(decodePicture(png(1024, 512)))).toMatchObject({ width: 512, height: 256, isOpaque: false });
});

it('judges a picture from an archive as it would a file', () => {
  const packed = (bytes) => ({
    owner: crypto.randomUUID(),
    parts: { hero: 'hero.png' },
    pictures: [{ name: 'hero.png', png: bytes.toString('base64') }],
  });
  expect(PNG.sync.read(Buffer.from(unpackSkin(packed(png(8, 8)), () => {}).pictures[0].png)).width).toBe(8);
  expect(() => unpackSkin(packed(png(2049, 1)), () => {})).toThrow(expect.objectContaining({ code: 'file-altered' }));
});

it('refuses a PNG that would unpack to more than its first header says', () => {
  const chunk = (type, data) => {
    const head = Buffer.from(`    ${type}`);
    head.writeUInt32BE(data.length);
    const tail = Buffer.alloc(4);
    tail.writeUInt32BE(crc32(Buffer.concat([head.subarray(4), data])));
    return Buffer.concat([head, data, tail]);
  };
  const header = (side, interlaced) =>
    chunk('IHDR', Buffer.of(0, 0, side >> 8, side, 0, 0, side >> 8, side, 8, 0, 0, 0, interlaced));
  const file = (headers, bytes) =>
    Buffer.concat([
      png(1, 1).subarray(0, 8),
      ...headers,
      chunk('IDAT', deflateSync(Buffer.alloc(bytes))),
      chunk('IEND', Buffer.of()),
    ]);
  expect(PNG.sync.read(Buffer.from(toPlainPng(file([header(16, 1)], 286)))).width).toBe(16);
  expect(() => toPlainPng(file([header(16, 0), header(600, 0)], 601 * 600))).toThrow('cut-short');
  expect(() => toPlainPng(file([header(16, 1)], 1_000_000))).toThrow('cut-short');
});
