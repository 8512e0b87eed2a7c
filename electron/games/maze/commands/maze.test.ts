import { Command } from 'commander';
import { stripVTControlCharacters } from 'node:util';
import { afterEach, expect, it, vi } from 'vitest';
import { addMazeCommand, colourMaze } from './maze';
import { addRaceCommand } from './race';

afterEach(() => vi.restoreAllMocks());

function call(line) {
  const writes = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockClear().mockReturnValue(true),
  );
  const program = new Command().exitOverride();
  addMazeCommand(program);
  addRaceCommand(program);
  program.parse(line.split(' '), { from: 'user' });
  const [out, error] = writes.map((write) => write.mock.calls.join(''));
  return { out, error };
}

it.each([
  ['', '@@@@@@\n@   @@\n@@@!@@\n'],
  [' --solve', '@@@@@@\n@###@@\n@@@!@@\n'],
])('maze%s prints the rows and nothing else', (flags, out) => {
  expect(call(`maze --width 6 --height 3 --key a${flags}`)).toEqual({ out, error: '' });
});

it('--visited adds to the path, with or without --solve', () => {
  const maze = 'maze --width 31 --height 21 --algorithm prim --key a';
  const { out } = call(`${maze} --visited`);
  expect(out).toContain('v');
  expect(call(`${maze} --solve --visited`).out).toBe(out);
  expect(call(`${maze} --solve`).out).toBe(out.replaceAll('v', ' '));
});

it('a picked key goes to standard error, and gives the maze again', () => {
  const { out, error } = call('maze --width 21 --height 21');
  expect(call(`maze --width 21 --height 21 --key ${error.match(/^Key: (\w+)\n$/)[1]}`).out).toBe(out);
});

it('colour changes no character', () => {
  const text = '@@@@@\n@#v @\n@!@@@\n';
  expect(colourMaze(text)).toContain('\x1b[36m@@@@@\x1b[0m\n');
  expect(stripVTControlCharacters(colourMaze(text))).toBe(text);
});

it('race plays one round by default, and equal steps is a draw', () => {
  expect(call('race --width 3 --height 9 --bots dfs,flood-fill --key a --json').out).toBe(
    '{"rounds":1,"draws":1,"bots":[{"name":"dfs","wins":0,"meanSteps":7},{"name":"flood-fill","wins":0,"meanSteps":7}]}\n',
  );
});

it('race prints a table', () => {
  expect(call('race --width 3 --height 9 --bots dfs,left-hand --key a --rounds 3').out.split('\n')).toEqual([
    'Bot        Wins  Mean steps  Gave up',
    'dfs           0         7.0        0',
    'left-hand     0         7.0        0',
    'Rounds: 3, draws: 3',
    '',
  ]);
});

it.each([
  ['maze --width 2 --height 9', /3 to 100/],
  ['maze --width 9 --height 101', /3 to 100/],
  ['maze --width 9', /--height/],
  ['maze --width 9 --height 9 --algorithm eller', /wilson/],
  ['race --width 9 --height 9 --bots dfs', /two of/],
  ['race --width 9 --height 9 --bots dfs,oracle', /random-mouse/],
  ['race --width 9 --height 9 --bots dfs,dfs --rounds 0', /from 1/],
])('%s is refused', (line, reason) => {
  expect(() => call(line)).toThrow(reason);
});
