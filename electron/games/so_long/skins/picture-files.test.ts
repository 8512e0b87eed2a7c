import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, expect, it } from 'vitest';
import { unpackSkin } from './packing';
import { findPictures } from './picture-files';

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

it('judges a picture from an archive as it would a file', () => {
  const packed = (bytes) => ({
    owner: crypto.randomUUID(),
    parts: { hero: 'hero.png' },
    pictures: [{ name: 'hero.png', png: bytes.toString('base64') }],
  });
  expect(PNG.sync.read(Buffer.from(unpackSkin(packed(png(8, 8))).pictures[0].png)).width).toBe(8);
  expect(() => unpackSkin(packed(png(513, 513)))).toThrow(expect.objectContaining({ code: 'file-altered' }));
});
