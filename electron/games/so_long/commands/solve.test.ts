import { Command } from 'commander';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { scratchFolder } from '../../../storage/database/test-data';
import { addSolveCommand } from './solve';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function solve(...args) {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addSolveCommand(program);
  await program.parseAsync(['solve', ...args], { from: 'user' });
  return { lines: write.mock.calls.map(([line]) => String(line)), status: process.exitCode ?? 0 };
}

it('prints par and its route', async () => {
  expect(await solve('maps/map.ber')).toEqual({
    lines: [expect.stringMatching(/^maps\/map.ber: par 20, proven in 0 ms\n {2}[UDLR]{20}\n$/)],
    status: 0,
  });
});

it('does not say par without a proof', async () => {
  const { lines } = await solve('--budget', '0', 'maps/map.ber');
  expect(lines[0]).toMatch(/^maps\/map.ber: best known 20, and no fewer than \d+,/);
});

it('gives an invalid map the verdict of check, and goes on', async () => {
  const { lines, status } = await solve('--json', 'gone.ber', 'maps/map.ber');
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    expect.objectContaining({
      file: 'gone.ber',
      valid: false,
      errors: [expect.objectContaining({ code: 'unreadable' })],
    }),
    { file: 'maps/map.ber', moves: 20, route: expect.any(String), lowerBound: 20, optimal: true, ms: 0 },
  ]);
  expect(status).toBe(1);
});

it.each(['soon', '-5', '1.5', ''])('refuses the budget "%s"', async (budget) => {
  await expect(solve('--budget', budget, 'maps/map.ber')).rejects.toMatchObject({ code: 'commander.invalidArgument' });
});

it('reads a folder of bonus maps, says which can be won, and takes a legend over the default', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'deep'));
  writeFileSync(join(folder, 'a.ber'), '11111111\n1P0Z0CE1\n11111111\n');
  writeFileSync(join(folder, 'deep', 'b.BER'), '11111\n1PCE1\n11111\n');
  writeFileSync(join(folder, 'notes.txt'), 'no map');
  const { lines, status } = await solve('--json', '--bonus', '--recursive', folder);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { file: join(folder, 'a.ber'), winnable: false, moves: null, route: null },
    { file: join(folder, 'deep', 'b.BER'), winnable: true, moves: 2 },
  ]);
  expect(status).toBe(1);
  expect((await solve('--legend', 'Z=ice', join(folder, 'a.ber'))).lines.at(-1)).toMatch(/par 4/);
  await expect(solve('--legend', 'Z=dragon', folder)).rejects.toMatchObject({ code: 'commander.invalidArgument' });
});
