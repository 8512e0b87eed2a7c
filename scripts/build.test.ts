import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyAll } from './lib/copy.js';
import { scratchFolder } from '../electron/storage/database/test-data';

/** Builds in a copy with no packages, where npm is a fake that prints its arguments and installs nothing. */
function buildFreshClone(event, npmStatus = 1) {
  const cwd = scratchFolder();
  for (const path of ['scripts', 'package.json', 'package-lock.json']) copyAll(path, join(cwd, path));
  const npm = join(cwd, 'npm-cli.js');
  writeFileSync(npm, `console.log("npm", process.argv[2]); process.exitCode = ${npmStatus}`);
  const env = { ...process.env, npm_lifecycle_event: event, npm_execpath: npm };
  return spawnSync(process.execPath, ['scripts/build.js'], { cwd, env, encoding: 'utf8' });
}

test('a build in a fresh clone first installs its tools, and fails with no stack trace', () => {
  const { status, stderr } = buildFreshClone('build');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^trio-arcade: installing packages\nnpm ci\ntrio-arcade: .* failed: exit status 1\n$/);
});

test('an install that lacks the bundler is not taken for a whole one', () => {
  const { status, stderr } = buildFreshClone('build', 0);
  expect(status).toBe(1);
  expect(stderr).toMatch(/\nnpm ci\ntrio-arcade: npm could not install the bundler's binary.*\n$/);
});

test('inside an install, it starts no second one and says what to do', () => {
  const { status, stderr } = buildFreshClone('prepare');
  expect(status).toBe(1);
  expect(stderr).toMatch(/^trio-arcade: .*Run "npm run build".*\n$/);
});
