import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf, openCode } from '../../../../core/challenges/challenges';
import { RANDOM_KINDS, randomLevelOf, randomMapOf, randomMapSetup, randomMapTitle } from './random-maps';
import { DIFFICULTIES, randomMap } from './random-map';
import { buildLevel } from '../level';
import { flooded } from '../flood';
import { randomBonusMap, randomBonusSetup } from './random-bonus-map';
import { soLongRules } from '../rules';
import { solveBonus } from '../../solver/bonus/solve-bonus';

const UNHURRIED = { budgetMs: Infinity, now: () => 0 };

describe.each(DIFFICULTIES)('a bonus map that is %s', (difficulty) => {
  test('can be won, has no sealed floor, and has a shorter par without its special tiles', () => {
    fc.assert(
      fc.property(fc.string({ minLength: 1 }), (key) => {
        const setup = randomBonusSetup(key, difficulty, true);
        const level = soLongRules.load(setup);
        expect(flooded(level, { crossExits: true })).toEqual(level.walls.map((wall) => 1 - wall));
        const best = solveBonus(level, UNHURRIED);
        expect(best).toMatchObject({ winnable: true, optimal: true });
        const bare = buildLevel(setup.level!.replace(/[^01PCE\n]/g, '0').split('\n'));
        expect(solveBonus(bare, UNHURRIED).moves).toBeLessThan(best.moves!);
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
    11PIICI111000X0O1
    1IIII1II00CO0X001
    1I11IIII100XXX001
    11IIIIII1C0X00001
    11IIIII1100XE0011
    11111111111111111

    11111111111111111
    1IP1IIII1C00X00C1
    1I1ICII110X000X01
    1III11II00XXXXX01
    1IIIIIII10X000X01
    1IIIIIII1000X0001
    11111111111110111
    11000001100X00011
    1000100010CX00001
    1CE1110000OXXX001
    10001CV010000X001
    110H000111C00X0O1
    11111111111111111

    1111111111111111111111111
    100010C01111III11C0010001
    101000101IIIIIII101000101
    100K10C01IIICIII100010H01
    10100010GI1I1III001000101
    1000100011IIIII11V001C001
    1111101111111111111011111
    1000X00011000001110000011
    10X000X0X000000010E000001
    10XXXXXC100010B010F010001
    10X0C0X010000000100000001
    1000X00011P000C1110C00011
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
