import { expect, test } from 'vitest';
import { encodeChallenge } from '../../../../games/core/challenges/challenge-code';
import { codeOf } from '../../../../games/core/challenges/challenges';
import { mazeSetup } from '../../../../games/maze/escape/rules/revisions';
import { editDraft, errorsOf, setupOf } from './draft';

const DRAFT = { loops: '0', width: '9', height: '7', algorithm: 'classic', fog: false, key: ' Ariadne ' } as const;
const SHARED = mazeSetup({ width: 15, height: 30, algorithm: 'wilson', fog: true }, 'Нить', true);
const CODE = codeOf(SHARED);

test('a typed key is trimmed and chosen, and Solo picks its own', () => {
  expect(setupOf(DRAFT, 'key')).toEqual(
    mazeSetup({ width: 9, height: 7, algorithm: 'classic', fog: false }, 'Ariadne', true),
  );
  expect(setupOf(DRAFT, 'solo')).toMatchObject({ key: expect.stringMatching(/^\w{6}$/), keyChosen: false });
});

test('a code fills in the fields, and changing one keeps its key', () => {
  const filled = editDraft(DRAFT, { key: CODE });
  expect(filled).toEqual({ width: '15', height: '30', algorithm: 'wilson', loops: '0', fog: true, key: CODE });
  expect(setupOf(filled, 'key')).toEqual(SHARED);
  expect(editDraft(filled, { fog: false })).toEqual({ ...filled, fog: false, key: 'Нить' });
});

test('a code is found in pasted text', () => {
  expect(setupOf(editDraft(DRAFT, { key: `Try “${CODE}” tonight` }), 'key')).toEqual(SHARED);
});

test.each([
  [{ key: '   ' }, /1 to 32/],
  [{ key: 'x'.repeat(33) }, /1 to 32/],
  [{ key: CODE.slice(0, -1) }, /typo/],
  [{ key: encodeChallenge({ gameNumber: 1, rulesVersion: 1, parameters: [], key: 'a' }) }, /for Blockout/],
])('%j is refused, but not in Solo', (change, reason) => {
  expect(errorsOf({ ...DRAFT, ...change }, 'key')).toEqual({ key: expect.stringMatching(reason) });
  expect(errorsOf({ ...DRAFT, ...change }, 'solo')).toEqual({});
});

test.each([
  ['versus', false, true],
  ['race', true, false],
  ['tournament', true, false],
] as const)('in %s the key is optional, and with the switch at %s fog is %s', (activity, wish, fog) => {
  const draft = { ...DRAFT, fog: wish };
  expect(setupOf(draft, activity)).toMatchObject({ key: 'Ariadne', keyChosen: true, settings: { fog } });
  expect(errorsOf({ ...draft, key: ' ' }, activity)).toEqual({});
  expect(setupOf({ ...draft, key: ' ' }, activity).keyChosen).toBe(false);
});
