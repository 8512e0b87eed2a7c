import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openConnection } from './connection';

test('a commit waits for the disk itself, on macOS too', () => {
  const folder = mkdtempSync(join(tmpdir(), 'trio-'));
  const connection = openConnection(folder, () => undefined);
  const settings = ['synchronous', 'fullfsync'].map((name) => connection.pragma(name, { simple: true }));
  connection.close();
  rmSync(folder, { recursive: true });
  expect(settings).toEqual([2, 1]);
});
