import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../storage/database/test-data';
import { renamePatientlySync } from './rename';
import { writeAtomically } from './write-atomically';

const HOLDER = `
const fs = require('node:fs');
const { parentPort, workerData } = require('node:worker_threads');
const file = fs.openSync(workerData);
parentPort.once('message', () => setTimeout(() => (fs.closeSync(file), parentPort.close()), 500));
parentPort.postMessage('held');`;

/** A file that another thread has open, as a virus scanner would, until a moment after `release`. */
async function heldFile() {
  const path = join(scratchFolder(), 'scores.csv');
  writeFileSync(path, 'old');
  const holder = new Worker(HOLDER, { eval: true, workerData: path });
  const exit = once(holder, 'exit');
  const release = () => holder.postMessage('release');
  onTestFinished(async () => {
    release();
    await exit;
  });
  await once(holder, 'message');
  return { path, release };
}

/** The app has been open for an hour. The clock then stands still, so that a slow machine cannot outlast the retries. */
function anHourLater() {
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => void vi.useRealTimers());
}

describe.runIf(process.platform === 'win32')('while Windows refuses to replace an open file', () => {
  test('a rename waits for it', async () => {
    const { path, release } = await heldFile();
    writeFileSync(`${path}.new`, 'new');
    expect(() => renameSync(`${path}.new`, path)).toThrow(/EPERM|EBUSY/);
    anHourLater();
    release();
    renamePatientlySync(`${path}.new`, path);
    expect(readFileSync(path, 'utf8')).toBe('new');
  });

  test('an export waits for it', async () => {
    const { path, release } = await heldFile();
    anHourLater();
    await writeAtomically(path, (file) => file.writeFile('new').then(release));
    expect(readFileSync(path, 'utf8')).toBe('new');
  });

  test('an export gives up in the end, and leaves the old file and no other', async () => {
    const { path } = await heldFile();
    await expect(writeAtomically(path, 'new')).rejects.toMatchObject({ code: 'cannot-write' });
    expect(readFileSync(path, 'utf8')).toBe('old');
    expect(readdirSync(dirname(path))).toEqual(['scores.csv']);
  });
});
