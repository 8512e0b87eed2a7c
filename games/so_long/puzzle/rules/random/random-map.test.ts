import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkRows } from '../../../ber/faults';
import { buildOrdinaryLevel, reachable } from '../ordinary-level';
import { difficultyOf, randomMap, randomSetup } from './random-map';
import { soLongRules } from '../rules';
import { soLongSetup } from '../revisions';

const ACORN = {
  easy: [
    '1111111111111',
    '10P1100011001',
    '1101000001011',
    '1101101C11011',
    '10000C1000001',
    '1011011101101',
    '101001C1001C1',
    '1C11000E01101',
    '1111111111111',
  ],
  medium: [
    '1111111111111111111',
    '111100E000000001111',
    '11000001101100C0011',
    '11C1000111110001011',
    '11110000010C0001111',
    '1000000111110000001',
    '1011100C000P00111C1',
    '1111110011100111111',
    '10011100C1C001110C1',
    '100000C011100000001',
    '1111111111111111111',
  ],
  hard: [
    '111111111111111111111111111',
    '111111C11C1C110011C11C00111',
    '110CEC000010110000010000111',
    '100111111010011100011000101',
    '1000010000000C0100000000001',
    '1C1001000C00000100101111111',
    '111000001111110001100010001',
    '1C101000110000000110C010101',
    '10001C001100011111100000111',
    '111111101001C0000C00010C1C1',
    '100000P00001000000000100001',
    '1C100011000111C010111111001',
    '111000010000011010000000011',
    '11100011C11C01101C110111111',
    '111111111111111111111111111',
  ],
};

const keys = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 });

describe.each([
  { difficulty: 'easy', width: 13, height: 9, fewest: 4, most: 5 },
  { difficulty: 'medium', width: 19, height: 11, fewest: 9, most: 11 },
  { difficulty: 'hard', width: 27, height: 15, fewest: 18, most: 22 },
] as const)('a random $difficulty map', ({ difficulty, width, height, fewest, most }) => {
  test('is valid, and all of its floor can be reached while the door is shut', () => {
    const property = fc.property(keys, (key) => {
      const rows = randomMap(key, difficulty);
      const report = checkRows(rows);
      expect(report).toMatchObject({ valid: true, notes: [], width, height });
      expect(report.collectibles).toBeGreaterThanOrEqual(fewest);
      expect(report.collectibles).toBeLessThanOrEqual(most);
      const level = buildOrdinaryLevel(rows);
      expect(reachable(level, { crossExit: false })).toEqual(level.walls.map((wall) => 1 - wall));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('differs from key to key', () => {
    const maps = Array.from({ length: 20 }, (_, key) => randomMap(String(key), difficulty).join());
    expect(new Set(maps).size).toBe(20);
  });

  // Challenge codes that were shared must keep their maps.
  test('never changes', () => {
    expect(randomMap('acorn', difficulty)).toEqual(ACORN[difficulty]);
  });
});

test('a random setup carries its map, key and difficulty, and loads', () => {
  const setup = randomSetup('acorn', 'medium', true);
  const rows = randomMap('acorn', 'medium');
  expect(setup).toMatchObject({ game: 'so_long', level: rows.join('\n'), key: 'acorn', keyChosen: true });
  expect(difficultyOf(setup)).toBe('medium');
  const { exit, ...shared } = buildOrdinaryLevel(rows);
  expect(soLongRules.load(setup)).toMatchObject({ ...shared, exits: [exit] });
});

test.each([{}, { difficulty: 'brutal' }, { difficulty: 1 }])('the settings %j name no difficulty', (settings) => {
  expect(difficultyOf({ ...soLongSetup(['11111', '1PCE1', '11111']), settings })).toBeUndefined();
});
