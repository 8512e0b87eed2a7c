import { Command } from 'commander';
import { afterEach, expect, it, vi } from 'vitest';
import { readBer } from '../../../../games/so_long/ber/ber';
import { addCheckCommand, checkResult, formatCheckResult } from './check';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function check(...args) {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const program = new Command();
  addCheckCommand(program);
  await program.parseAsync(['check', ...args], { from: 'user' });
  return { lines: write.mock.calls.map(([line]) => String(line)), status: process.exitCode ?? 0 };
}

it('succeeds on a valid map', async () => {
  expect(await check('maps/map.ber')).toEqual({ lines: ['maps/map.ber: valid, 10x7 with 1 gem\n'], status: 0 });
});

it('prints one object per file, and goes on after a bad one', async () => {
  const { lines, status } = await check('--json', 'gone.ber', './maps/map.ber');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { file: 'gone.ber', valid: false, errors: [{ code: 'unreadable', message: 'There is no such file.' }] },
    { file: './maps/map.ber', valid: true, errors: [], notes: [], width: 10, height: 7, collectibles: 1 },
  ]);
  expect(status).toBe(1);
});

it('refuses a forgiven map only when strict', () => {
  const report = readBer(Buffer.from('11111\r\n1PCE1\r\n11111'));
  expect(checkResult('a.ber', report).valid).toBe(true);
  expect(checkResult('a.ber', report, { strict: true })).toMatchObject({
    valid: false,
    notes: [{ code: 'line-ends' }],
  });
});

it('names invisible and look-alike characters by their number', () => {
  const text = formatCheckResult(checkResult('a.ber', readBer(Buffer.from('1111111\n1PCE\x1bС1\n1111111')))).join('\n');
  expect(text).toContain('Line 2, column 5: U+001B is not a tile.');
  expect(text).toContain('Line 2, column 6: “С” (U+0421) is not a tile.');
});
