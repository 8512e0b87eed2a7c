import { expect, test } from 'vitest';
import { decodeChallenge } from '../../core/challenge-code';
import { soLongChallengeSetup, soLongCode } from './code';
import { DIFFICULTIES } from './difficulty';
import { randomSetup } from './random-map';
import { soLongRules, soLongSetup } from './rules';

const ROWS = ['11111', '1PCE1', '11111'];

test.each(DIFFICULTIES)('the code of a random %s map leads back to it, with the key now chosen', (difficulty) => {
  const setup = randomSetup('жёлудь 7', difficulty, false);
  expect(soLongChallengeSetup(decodeChallenge(soLongCode(setup)!))).toEqual({ ...setup, keyChosen: true });
});

test.each([
  ['a map from a file', soLongSetup(ROWS)],
  ['a map that only claims to be random', { ...randomSetup('acorn', 'easy', true), level: ROWS.join('\n') }],
  ['the map of another key', { ...randomSetup('acorn', 'easy', true), key: 'beech' }],
  ['a random map without a key', randomSetup('', 'easy', false)],
])('%s has no code', (_, setup) => {
  expect(soLongCode(setup)).toBeNull();
});

test.each([
  [{ parameters: [] }, 'code-typo'],
  [{ parameters: [3] }, 'code-typo'],
  [{ parameters: [0, 0] }, 'code-typo'],
  [{ key: '' }, 'code-typo'],
  [{ game: 'maze' }, 'code-for-another-game'],
  [{ rulesVersion: soLongRules.version + 1 }, 'newer-rules'],
] as const)('a challenge with %j is refused as %s', (change, code) => {
  const challenge = { game: 'so_long', rulesVersion: soLongRules.version, parameters: [0], key: 'acorn' } as const;
  expect(() => soLongChallengeSetup({ ...challenge, ...change })).toThrow(expect.objectContaining({ code }));
});
