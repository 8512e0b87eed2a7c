import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { isBonusLevel } from '../../../../games/so_long/shared/pieces';
import { passesStrict } from '../../../../games/so_long/ber/report';
import { BUNDLED_MAPS } from '../shared/bundled-maps';
import { readMapFile } from './map-file';

const folder = mkdtempSync(join(tmpdir(), 'trio-maps-'));
afterAll(() => rmSync(folder, { recursive: true }));

const errorsOf = async (path) => (await readMapFile(path)).errors;

it.each(BUNDLED_MAPS.filter(({ text }) => !isBonusLevel(text)).map(({ name }) => name))(
  'finds the bundled %s strictly valid',
  async (name) => {
    expect(passesStrict(await readMapFile(join('maps', name)))).toBe(true);
  },
);

it('tells a missing file from a folder', async () => {
  expect(await errorsOf(join(folder, 'gone.ber'))).toMatchObject([
    { code: 'unreadable', values: { cause: 'missing' } },
  ]);
  expect(await errorsOf(folder)).toMatchObject([{ code: 'unreadable', values: { cause: 'folder' } }]);
});

it.skipIf(process.platform === 'win32')('refuses a pipe without waiting for it', async () => {
  const path = join(folder, 'pipe.ber');
  execFileSync('mkfifo', [path]);
  expect(await errorsOf(path)).toMatchObject([{ code: 'unreadable', values: { cause: 'special' } }]);
});

it.each([
  [8 * 1024 * 1024, 'not-text'],
  [8 * 1024 * 1024 + 1, 'too-large'],
])('calls %i zero bytes %s', async (size, code) => {
  const path = join(folder, `${size}.ber`);
  writeFileSync(path, '');
  truncateSync(path, size);
  expect(await errorsOf(path)).toMatchObject([{ code }]);
});

it('judges the name without its folder', async () => {
  const path = join(folder, '.ber');
  writeFileSync(path, '11111\n1PCE1\n11111');
  expect(await readMapFile(path)).toMatchObject({ valid: true, notes: [{ code: 'file-name' }] });
});
