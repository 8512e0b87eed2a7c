import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf, openCode } from '../core/challenges';
import { RANDOM_KINDS, randomLevelOf, randomMapOf, randomMapSetup, randomMapTitle } from './random-maps';
import { DIFFICULTIES, randomMap } from './rules/v1/random-map';
import { buildBonusLevel, flooded } from './rules/v2/level';
import { randomBonusMap, randomBonusSetup } from './rules/v2/random-map';
import { bonusRules } from './rules/v2/rules';
import { solveBonus } from './tools/bonus-solver/solve-bonus';

const UNHURRIED = { budgetMs: Infinity, now: () => 0 };

describe.each(DIFFICULTIES)('a bonus map that is %s', (difficulty) => {
  test('can be won, has no sealed floor, and has another par without its special tiles', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), (key) => {
        const setup = randomBonusSetup(key, difficulty, true);
        const level = bonusRules.load(setup);
        expect(flooded(level, { crossExits: true })).toEqual(level.walls.map((wall) => 1 - wall));
        const best = solveBonus(level, UNHURRIED);
        expect(best).toMatchObject({ winnable: true, optimal: true });
        const bare = buildBonusLevel(setup.level!.replace(/[^01PCE\n]/g, '0').split('\n'));
        expect(solveBonus(bare, UNHURRIED).moves).not.toBe(best.moves);
      }),
      { seed: 1, numRuns: { easy: 40, medium: 10, hard: 4 }[difficulty] },
    );
  }, 60_000);

  test('differs from key to key', () => {
    expect(new Set([...'abcdefgh'].map((key) => randomBonusMap(key, difficulty))).size).toBe(8);
  });
});

test('a key always gives the same bonus maps, since codes depend on them', () => {
  expect(DIFFICULTIES.map((difficulty) => randomBonusMap('oak', difficulty)).join('\n\n')).toMatchInlineSnapshot(`
    "11111111111111111
    11I1IIP1110O0X001
    11IIIIII00000X0C1
    1IIIIIII1C0XXX001
    1IIIII1I100X00001
    11IIICI110EX00O11
    11111111111111111

    11111111111111111
    11IIIII11C00X00C1
    1IIIIIII10X000X01
    1IIIIIPI00XXXXX01
    1III1II110X000X01
    11ICI1I11000X0001
    11111111111110111
    110C00V11100X0O11
    1000100010O0X0001
    100111000000X0C01
    100C1000100CX0001
    11H00E011100X0011
    11111111111111111

    1111111111111111111111111
    100000K011IIIII110000V001
    1C1010101III1CII101010101
    100000001IIIIIII100000001
    10101010GI1IIIII001C10101
    1000000C11IIII1110H000C01
    1111101111111111111011111
    100CX0001110001110E000001
    1CX000X0X00000001010F0101
    10XXXXX0100000CP100000001
    10X000X01000B000101C00101
    1000X00011100011100000001
    1111111111111111111111111"
  `);
});

test.each(RANDOM_KINDS)('a title and a code each bring back a map of the kind %s', (kind) => {
  const map = { kind, difficulty: 'easy', key: 'bonus/hard/x' } as const;
  const setup = randomMapSetup(map, true);
  const title = randomMapTitle(map);
  expect(randomMapOf(title)).toEqual(map);
  expect(randomLevelOf(title)).toBe(setup.level);
  expect(openCode(codeOf(setup)!)).toEqual({ setup, title });
  expect(codeOf({ ...setup, key: 'another' })).toBeNull();
});

test('a released title keeps its meaning, and any other names no map', () => {
  expect(randomLevelOf('random/hard/oak')).toBe(randomMap('oak', 'hard').join('\n'));
  expect(['oak.ber', 'random/bonus/oak', './random/easy/oak'].map(randomLevelOf)).toEqual(Array(3).fill(undefined));
});
