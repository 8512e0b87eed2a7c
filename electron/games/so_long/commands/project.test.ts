import { Command } from 'commander';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { scratchFolder } from '../../../storage/database/test-data';
import { addProjectCommand } from './project';

afterEach(() => {
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

async function project(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const [out, error] = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true),
  );
  const program = new Command();
  addProjectCommand(program);
  await program.parseAsync(['project', '--json', folder], { from: 'user' });
  return { folder, out: out.mock.calls.join(''), error: error.mock.calls.join(''), status: process.exitCode ?? 0 };
}

it('prints the maps that play, the letters and the main pictures', async () => {
  const picture = '"1 1 1 1", "x c red", "x"';
  const { folder, out, status } = await project({
    'a.ber': '111111\n1PCKE1\n111111\n',
    'bad.ber': 'no map',
    'main.c': `int main() { enemy = load("k.xpm"); if (c == 'K') game_over(); }`,
    'k.xpm': picture,
    'wall.xpm': picture,
  });
  expect(JSON.parse(out)).toEqual({
    folder,
    maps: ['a.ber'],
    legend: { K: 'trap' },
    parts: { wall: 'wall.xpm', enemy: 'k.xpm' },
  });
  expect(status).toBe(0);
});

it('fails on a folder with no maps', async () => {
  expect(await project({})).toMatchObject({ out: '', error: expect.stringContaining('no .ber file'), status: 1 });
});
