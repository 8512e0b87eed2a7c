import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { runCommandLine } from '../cli/program';
import { BACKENDS } from '../games';
import { printLog } from './terminal';

const NAME = 'a\x1b[2K\r\x9b8m\x7f\u202e\u2066\u2028\nb.ber: valid';
const STEERS = /[^\P{Cc}\n]|[\u202e\u2066\u2028]/u;

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function outputOf(work) {
  const written = [];
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockImplementation((text) => written.push(text) > 0);
  await work();
  return written.join('');
}

const READERS = [['check'], ['solve'], ['verify'], ['mouse', '--bot', 'dfs']];

test.each([...READERS, ['maze', '--from'], ['maze', '--width'], ['demo', '--out', 'x']].map((args) => [args]))(
  'a name neither steers the terminal nor starts a line in %j',
  async (args) => {
    const output = await outputOf(() => runCommandLine([...args, NAME], BACKENDS));
    expect(output).toContain(String.raw`a\u001b[2K\u000d\u009b8m\u007f\u202e\u2066\u2028\nb.ber`);
    expect(output).not.toMatch(STEERS);
  },
);

test.each(READERS.map((args) => [args]))('the JSON of %j is harmless, and keeps the name', async (args) => {
  const output = await outputOf(() => runCommandLine([...args, '--json', NAME], BACKENDS));
  expect(output).not.toMatch(STEERS);
  expect(JSON.parse(output.split('\n')[0]).file).toBe(NAME);
});

test('a bot’s log keeps its lines and tabs, and nothing else that steers', async () => {
  expect(await outputOf(() => printLog('a\tb\n\x9bc\u202e\n'))).toBe('a\tb\n\\u009bc\\u202e\n');
});

test('no other source writes text to the terminal', () => {
  const writers = readdirSync('electron', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .filter((file) => /std(out|err)\.write\((?!'')/.test(readFileSync(`electron/${file}`, 'utf8')));
  expect(writers).toEqual([join('system', 'terminal.ts')]);
});
