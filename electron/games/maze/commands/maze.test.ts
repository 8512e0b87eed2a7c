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

it('--loops 0 is the same maze, and more opens walls in it', () => {
  const maze = 'maze --width 31 --height 21 --key a';
  const walls = (flags) => call(maze + flags).out.split('@').length;
  expect(call(`${maze} --loops 0`).out).toBe(call(maze).out);
  expect(walls(' --loops 100')).toBeLessThan(walls(' --loops 50'));
  expect(walls(' --loops 50')).toBeLessThan(walls(''));
});

it('a Micromouse maze needs no size, and has four goals', () => {
  expect(call('maze --algorithm micromouse --key a').out).toMatch(
    /^(.{33}\n){15}.{15}! !.{15}\n.{33}\n.{15}! !.{15}\n(.{33}\n){15}$/,
  );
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
    'Bot        Wins  Mean steps  Did not arrive',
    'dfs           0         7.0               0',
    'left-hand     0         7.0               0',
    'Rounds: 3, draws: 3',
    '',
  ]);
});

it.each([
  ['maze --width 2 --height 9', /3 to 100/],
  ['maze --width 9 --height 101', /3 to 100/],
  ['maze --width 9', /--height/],
  ['maze --width 9 --height 9 --algorithm eller', /wilson/],
  ['maze --width 9 --height 9 --loops 101', /0 to 100/],
  ['maze --algorithm micromouse --width 16', /always 33/],
  ['maze --from a.txt --key a', /cannot be used with/],
  ['race --width 9 --height 9 --bots dfs', /two of/],
  ['race --width 9 --height 9 --bots dfs,oracle', /random-mouse/],
  ['race --width 9 --height 9 --bots dfs,dfs --rounds 0', /from 1/],
])('%s is refused', (line, reason) => {
  expect(() => call(line)).toThrow(reason);
});
