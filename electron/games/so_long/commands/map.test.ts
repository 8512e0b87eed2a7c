import { Command } from 'commander';
import { afterEach, expect, test, vi } from 'vitest';
import { readBer } from '../../../../games/so_long/ber/ber';
import { randomMapSetup } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { addMapCommand } from './map';

afterEach(() => vi.restoreAllMocks());

function map(...args) {
  const streams = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, 'write').mockReturnValue(true).mockClear(),
  );
  const program = new Command().exitOverride();
  addMapCommand(program);
  program.parse(['map', ...args], { from: 'user' });
  return streams.map(({ mock }) => mock.calls.map(([text]) => text).join(''));
}

test.each(['easy', 'medium', 'hard'])('a printed %s map reads back as the game’s own map of that key', (difficulty) => {
  for (const kind of ['ordinary', 'bonus']) {
    const [text, errors] = map('--difficulty', difficulty, '--key', 'oak', ...(kind === 'bonus' ? ['--bonus'] : []));
    const { valid, rows } = readBer(Buffer.from(text), { fileName: 'oak.ber' });
    expect([valid, errors, text.startsWith('legend: ')]).toEqual([true, '', kind === 'bonus']);
    expect(rows.join('\n')).toBe(randomMapSetup({ kind, difficulty, key: 'oak' }, true).level);
  }
});

test('a key that it picks goes to standard error, and gives the same map again', () => {
  const [text, errors] = map();
  expect(map('--key', errors.trim().split(/\s/).at(-1))).toEqual([text, '']);
});
