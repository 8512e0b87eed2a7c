import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, shortPath } from '../../../storage/database/test-data';
import { stampOf } from '../reading/map-file';
import { FileWatcher } from './file-watcher';

/** Returns how to wait until the watcher has seen a text in the file, or why it cannot be read. */
function follow(path: string) {
  let [seen, stamp] = ['', ''];
  const watcher = new FileWatcher({
    stamps: () => new Map([[path, stamp]]),
    isPaused: () => false,
    async onChange() {
      stamp = await stampOf(path);
      seen = readFileSync(path, 'utf8');
    },
    onError: ({ code }) => void (seen = code),
  });
  onTestFinished(() => watcher.close());
  watcher.check();
  return (text: string) => expect.poll(() => seen, { timeout: 10_000 }).toBe(text);
}

test('a file is followed through a save by renaming, and through the loss of its folder', async () => {
  const folder = join(scratchFolder(), 'project', 'maps');
  const path = join(folder, 'a.ber');
  const sees = follow(path);
  await sees('ENOENT');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, 'first');
  await sees('first');
  writeFileSync(`${path}~`, 'renamed');
  renameSync(`${path}~`, path);
  await sees('renamed');
  writeFileSync(path, 'in place');
  await sees('in place');
  rmSync(folder, { recursive: true });
  await sees('ENOENT');
});

test('a followed project can be renamed and deleted, also when Windows gave it by a short name', async () => {
  const project = join(scratchFolder(), 'so_long project');
  mkdirSync(join(project, 'maps'), { recursive: true });
  writeFileSync(join(project, 'maps', 'a.ber'), 'first');
  const sees = follow(join(shortPath(project), 'maps', 'a.ber'));
  await sees('first');
  renameSync(project, `${project} 2`);
  await sees('ENOENT');
  renameSync(`${project} 2`, project);
  writeFileSync(join(project, 'maps', 'a.ber'), 'second');
  await sees('second');
  rmSync(project, { recursive: true });
  await sees('ENOENT');
});

test.skipIf(process.platform === 'win32')('a link is followed to its file', async () => {
  const [link, target] = [join(scratchFolder(), 'a.ber'), join(scratchFolder(), 'b.ber')];
  writeFileSync(target, 'first');
  symlinkSync(target, link);
  const sees = follow(link);
  await sees('first');
  writeFileSync(target, 'second');
  await sees('second');
});
