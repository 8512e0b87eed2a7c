import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../storage/database/test-data';
import { type JobOptions, JobRunner } from './runner';

/** A worker whose jobs do what their names say. */
const WORKER = `
  const { parentPort, threadId } = require('node:worker_threads');
  function divideTheLoot() { throw new RangeError('no loot'); }
  parentPort.on('message', ({ name, request }) => {
    if (name === 'fail') divideTheLoot();
    if (name === 'refuse') return parentPort.postMessage({ problem: { code: 'file-cut', values: { request } } });
    if (name === 'wait') {
      parentPort.postMessage({ progress: 'waiting' });
      Atomics.wait(request, 0, 0);
    }
    parentPort.postMessage({ result: name === 'identify' ? threadId : name });
  });
`;

function openRunner() {
  const path = join(scratchFolder(), 'worker.cjs');
  writeFileSync(path, WORKER);
  const errors: string[] = [];
  return { jobs: new JobRunner(path, { info: () => undefined, error: (line) => errors.push(line) }), errors };
}

/** Starts a job that runs until it is released. */
async function startWaiting(jobs: JobRunner, options: JobOptions) {
  const latch = new Int32Array(new SharedArrayBuffer(4));
  let outcome: Promise<unknown>;
  await new Promise((onProgress) => {
    outcome = jobs.run('wait', latch, { ...options, onProgress }).catch(({ code }) => code);
  });
  const release = () => {
    Atomics.store(latch, 0, 1);
    Atomics.notify(latch, 0);
    return outcome;
  };
  return { outcome, release };
}

test('a job gives its result, or the problem that it met', async () => {
  const { jobs, errors } = openRunner();
  expect(await jobs.run('succeed', null)).toBe('succeed');
  await expect(jobs.run('refuse', 7)).rejects.toMatchObject({ code: 'file-cut', values: { request: 7 } });
  expect(errors).toEqual([]);
});

test('a fault in a worker reaches the log with its stack', async () => {
  const { jobs, errors } = openRunner();
  await expect(jobs.run('fail', null)).rejects.toMatchObject({ code: 'unexpected', values: { cause: 'internal' } });
  expect(errors).toEqual([expect.stringMatching(/fail.*no loot\s+at divideTheLoot .*worker\.cjs:3/s)]);
});

test('a request that cannot be sent fails, and its thread is ended', async () => {
  const terminate = vi.spyOn(Worker.prototype, 'terminate');
  onTestFinished(() => terminate.mockRestore());
  await expect(openRunner().jobs.run('succeed', () => 1)).rejects.toMatchObject({ name: 'DataCloneError' });
  expect(terminate).toHaveBeenCalledOnce();
});

test('a ticket cancels its own job, and no other', async () => {
  const { jobs } = openRunner();
  const [one, other] = [await startWaiting(jobs, { ticket: 'a' }), await startWaiting(jobs, { ticket: 'b' })];
  jobs.cancel('a');
  expect(await one.outcome).toBe('cancelled');
  expect(await other.release()).toBe('wait');
});

test('the end cancels what it may, refuses more of that, and waits for the essential', async () => {
  const { jobs } = openRunner();
  const [plain, essential] = [await startWaiting(jobs, {}), await startWaiting(jobs, { essential: true })];
  let finished = false;
  const finishing = jobs.finish().then(() => (finished = true));
  expect(await plain.outcome).toBe('cancelled');
  await expect(jobs.run('succeed', null)).rejects.toMatchObject({ code: 'cancelled' });
  expect(await jobs.run('succeed', null, { essential: true })).toBe('succeed');
  expect(finished).toBe(false);
  expect(await essential.release()).toBe('wait');
  await finishing;
});

test('a thread serves the next job too, unless that comes late or its own was cancelled', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { jobs } = openRunner();
  const first = await jobs.run('identify', null);
  vi.advanceTimersByTime(3000);
  jobs.getReady();
  vi.advanceTimersByTime(3000);
  expect(await jobs.run('identify', null, { background: true })).not.toBe(first);
  expect(await jobs.run('identify', null)).toBe(first);

  vi.runAllTimers();
  const second = await jobs.run('identify', null);
  expect(second).not.toBe(first);

  const { outcome } = await startWaiting(jobs, { ticket: 'a' });
  jobs.cancel('a');
  await outcome;
  expect(await jobs.run('identify', null)).not.toBe(second);
});
