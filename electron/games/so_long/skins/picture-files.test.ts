import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { afterAll, expect, it } from 'vitest';
import { unpackSkin } from './packing';
import { findPictures, toPlainPng } from './picture-files';

const root = mkdtempSync(join(tmpdir(), 'trio-skin-'));
afterAll(() => rmSync(root, { recursive: true }));

const png = (width, height) => PNG.sync.write(new PNG({ width, height }));

it('reads pictures by their content, and names the fault of each that it refuses', () => {
  const files = {
    'a/cut.png': png(8, 8).subarray(0, 40),
    'a/hero.XPM': png(8, 8),
    'a/huge.png': png(513, 513),
    'a/strip.png': png(16, 8),
    'a/text.xpm': 'hello',
    'minilibx-linux/test/open.xpm': png(8, 8),
    'notes.txt': 'hello',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  expect(findPictures(root).pictures.map(({ name, refusal }) => [name, refusal?.code])).toEqual([
    ['a/cut.png', 'cut-short'],
    ['a/hero.XPM', undefined],
    ['a/huge.png', 'too-large'],
    ['a/strip.png', 'not-square'],
    ['a/text.xpm', 'not-a-picture'],
  ]);
});

it.skipIf(process.platform === 'win32')('follows a link only to a picture inside the folder', () => {
  const project = join(root, 'minilibx-project');
  mkdirSync(project);
  for (const folder of [root, project]) writeFileSync(join(folder, '.real'), png(8, 8));
  symlinkSync('.real', join(project, 'inside.png'));
  symlinkSync('../.real', join(project, 'outside.png'));
  expect(findPictures(project).pictures.map(({ name, png: read }) => [name, read !== null])).toEqual([
    ['inside.png', true],
    ['outside.png', false],
  ]);
});

it('judges a picture from an archive as it would a file', () => {
  const packed = (bytes) => ({
    owner: crypto.randomUUID(),
    parts: { hero: 'hero.png' },
    pictures: [{ name: 'hero.png', png: bytes.toString('base64') }],
  });
  expect(PNG.sync.read(Buffer.from(unpackSkin(packed(png(8, 8))).pictures[0].png)).width).toBe(8);
  expect(() => unpackSkin(packed(png(513, 513)))).toThrow(expect.objectContaining({ code: 'file-altered' }));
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
