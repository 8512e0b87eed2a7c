import { expect, test } from 'vitest';
import { encodeChallenge } from '../../../../core/challenges/challenge-code';
import { codeOf, openCode } from '../../../../core/challenges/challenges';
import { DIFFICULTIES, randomSetup } from './random-map';
import { soLongSetup } from '../revisions';

const ROWS = ['11111', '1PCE1', '11111'];

test.each(DIFFICULTIES)('the code of a random %s map leads back to it, with the key now chosen', (difficulty) => {
  const setup = randomSetup('жёлудь 7', difficulty, false);
  expect(openCode(codeOf(setup)!).setup).toEqual({ ...setup, keyChosen: true });
});

test.each([
  ['a map from a file', soLongSetup(ROWS)],
  ['a map that only claims to be random', { ...randomSetup('acorn', 'easy', true), level: ROWS.join('\n') }],
  ['the map of another key', { ...randomSetup('acorn', 'easy', true), key: 'beech' }],
  ['a random map without a key', randomSetup('', 'easy', false)],
])('%s has no code', (_, setup) => {
  expect(codeOf(setup)).toBeNull();
});

test.each([
  [{ parameters: [] }, 'code-typo'],
  [{ parameters: [4] }, 'code-typo'],
  [{ parameters: [3], rulesVersion: 1 }, 'code-typo'],
  [{ parameters: [0, 0] }, 'code-typo'],
  [{ key: '' }, 'code-typo'],
  [{ rulesVersion: 200 }, 'newer-rules'],
] as const)('a challenge with %j is refused as %s', (change, code) => {
  const challenge = { gameNumber: 0, rulesVersion: 2, parameters: [0], key: 'acorn' } as const;
  expect(() => openCode(encodeChallenge({ ...challenge, ...change }))).toThrow(expect.objectContaining({ code }));
});
