import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { cli, jsonLines } from './cli';

test('--help and --version work', () => {
  expect(cli('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--data-dir') });
  expect(cli('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

for (const call of ['check', 'check --fast maps/map.ber', 'chek maps/map.ber', '--game chess', '--player']) {
  test(`"${call}" is a wrong call`, () => {
    expect(cli(...call.split(' '))).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('error') });
  });
}

test('a bad file does not stop the rest', () => {
  const { status, stdout } = cli('check', '--json', 'missing.ber', 'maps/map.ber');
  expect(status).toBe(1);
  expect(jsonLines(stdout)).toMatchObject([
    { file: 'missing.ber', valid: false, errors: [{ code: 'unreadable' }] },
    { file: 'maps/map.ber', valid: true, width: 10, height: 7, collectibles: 1 },
  ]);
});

test('with no display, starting names the commands that need none', () => {
  test.skip(process.platform !== 'linux', 'Only Linux can be without a display');
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/start.js'], { encoding: 'utf8', env });
  expect(status).toBe(1);
  expect(stderr).toMatch(/no display[^]*npm run -s cli -- check/);
});
