import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toProblemData } from '../../games/core/problem';
import { setLanguage } from '../../games/text/translate';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { readReplay } from '../formats/replay';
import { scratchFolder } from '../storage/database/test-data';
import { commandProblem } from './terminal';
import { writeAtomically } from './write-atomically';

const word = (error) => describeProblem(toProblemData(error));
const messageOf = (work) => Promise.resolve().then(work).catch(word);

test('a file that cannot be read or written has its cause in plain words', async () => {
  const folder = scratchFolder();
  const missing = join(folder, 'gone', 'a.replay');
  expect(await messageOf(() => readReplay(missing))).toBe('The file cannot be read: there is no such file or folder.');
  expect(await messageOf(() => writeAtomically(missing, ''))).toBe(
    'a.replay could not be written: there is no such file or folder.',
  );
  expect(await messageOf(() => readFileSync(missing))).toBe('Something went wrong: there is no such file or folder');
});

test.each(['en', 'pt-BR', 'ru'])('no system error reaches a player in the system’s words (%s)', async (language) => {
  await setLanguage(language);
  onTestFinished(() => setLanguage('en'));
  for (const code of [...Object.keys(constants.errno), 'WSAEINTR', 'WSA_E_NO_MORE', 'SQLITE_BUSY', 'SQLITE_NOMEM']) {
    const cause = word(Object.assign(new Error(`${code}: raw words`), { code })).split(': ')[1];
    expect(cause, code).toMatch(language === 'ru' ? /^[а-яё ,]+( [A-Z\d_]+)?$/ : /^\S+ \S+ /);
    expect(cause).not.toContain('raw words');
  }
});

test.each(['en', 'pt-BR', 'ru'])('a fault of the program is not told in JavaScript’s words (%s)', async (language) => {
  await setLanguage(language);
  onTestFinished(() => setLanguage('en'));
  for (const error of [new TypeError('raw words'), 'raw words', Object.assign(new Error('raw words'), { code: 9 })]) {
    expect(word(error)).toMatch(/^[^:]+: [^:]+ Trio Arcade$/);
    expect(toProblemData(error).values.detail).toContain('raw words');
  }
});

test('a command prints the details of an internal error, spelt out, and of no other', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  commandProblem(Object.assign(new Error('gone'), { code: 'ENOENT' }));
  commandProblem(new TypeError('raw\x1b[2J words'));
  expect(write.mock.calls).toEqual([['TypeError: raw\\u001b[2J words\n']]);
});

test('too many files are refused with the limit', () => {
  const problem = { code: 'too-many-files', values: { limit: 5000 } };
  expect(describeProblem(problem)).toBe('Too many files. Drop at most 5,000 at a time.');
});
