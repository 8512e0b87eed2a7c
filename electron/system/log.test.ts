import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openLog } from './log';

function scratchLog() {
  const folder = mkdtempSync(join(tmpdir(), 'trio-log-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return { folder, log: openLog(folder), path: join(folder, 'arcade.log') };
}

test('a line has the local time, a level and the message, and user text stays inside it', () => {
  vi.useFakeTimers({ now: new Date(2027, 0, 2, 3, 4, 5), toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { log, path } = scratchLog();
  log.info('Application started');
  log.error('a\n[x] %s {y}\r\u2028\u001b');
  expect(readFileSync(path, 'utf8').split(/\r?\n/)).toEqual([
    '[2027-01-02 03:04:05] [INFO] Application started',
    '[2027-01-02 03:04:05] [ERROR] a\\n[x] %s {y}\\u000d\\u2028\\u001b',
    '',
  ]);
});

test('the log is rotated by size', () => {
  const { folder, log, path } = scratchLog();
  for (let line = 0; line < 150; line++) log.info('x'.repeat(10_000));
  expect(existsSync(join(folder, 'arcade.old.log'))).toBe(true);
  expect(statSync(path).size).toBeLessThan(1 << 20);
});
