import { expect, test } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cli, jsonLines } from '../support/cli';

test('--help and --version work', () => {
  expect(cli('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--data-dir') });
  expect(cli('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

for (const call of [
  'check',
  'check --fast maps/map.ber',
  'chek maps/map.ber',
  '--game chess',
  '--player',
  'demo maze --mode expedition --out none',
]) {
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

test('a demo of Blockout is Classic unless another mode is asked for', () => {
  const folder = mkdtempSync(join(tmpdir(), 'trio-demo-'));
  const out = join(folder, 'demo.replay');
  const demo = (...flags: string[]) =>
    jsonLines(cli('demo', 'blockout', '--key', 'oak', '--seconds', '420', '--out', out, '--json', ...flags).stdout)[0];
  expect(Object.keys(demo())).toEqual(['game', 'score', 'ticks', 'walls']);
  expect(demo('--mode', 'classic')).toEqual(demo());

  const { score, bricks, walls, bosses, upgrades, rank, won, held } = demo('--mode', 'expedition', '--rank', '2');
  expect(bricks).toBeGreaterThan(walls);
  expect(bosses).toBe(Math.floor(walls / 7));
  expect(bosses).toBeGreaterThan(0);
  expect([rank, won]).toEqual([2, walls === 35]);
  expect(upgrades).toEqual(expect.arrayContaining(held));
  expect(held.length).toBeLessThanOrEqual(7);
  expect(jsonLines(cli('verify', '--json', out).stdout)).toMatchObject([{ valid: true, score }]);
  rmSync(folder, { recursive: true });
});

test('demo records a round of the bots that it is given, and verify gives the same scores and winner', () => {
  const folder = mkdtempSync(join(tmpdir(), 'trio-'));
  const out = join(folder, 'round.replay');
  const demo = (bots: string) =>
    cli('demo', 'maze', '--mode', 'tag', '--bots', bots, '--key', 'oak', '--out', out, '--json');
  const [{ scores, winner }] = jsonLines(demo('weak,strong,weak').stdout);
  expect([scores.length, winner]).toEqual([3, 1]);
  expect(jsonLines(cli('verify', '--json', out).stdout)).toMatchObject([{ valid: true, scores, winner }]);
  expect(demo('weak')).toMatchObject({ status: 2, stderr: expect.stringContaining('2 to 4 bots') });
  rmSync(folder, { recursive: true });
});
