import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { divertOutput } from './output';

test('output goes to the file that the Windows wrapper names, and a child process does not inherit that', () => {
  const folder = mkdtempSync(join(tmpdir(), 'trio-'));
  const file = join(folder, 'out');
  const program = { env: { TRIO_OUTPUT_FILE: file }, stdout: process.stdout };
  divertOutput(program);
  program.stdout.write('{"name":"Ана"}\n');
  program.stdout.write('{}\n');
  expect(readFileSync(file, 'utf8')).toBe('{"name":"Ана"}\n{}\n');
  expect(program.env).toEqual({});
  rmSync(folder, { recursive: true });
});
