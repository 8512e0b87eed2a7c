import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkRows } from '../../ber/faults';
import { soLongSetup } from './revisions';
import { soLongRules } from './rules';

function isLoaded(text) {
  try {
    return Boolean(soLongRules.load(soLongSetup([text])));
  } catch {
    return false;
  }
}

test('the rules load exactly the maps that the first map reader took', () => {
  const inside = fc.array(fc.constantFrom(...'0000011CCPE'), { minLength: 6, maxLength: 6 });
  const blot = fc.option(fc.tuple(fc.nat(23), fc.constantFrom('0', 'P', 'M', '', '\n', '11')), { freq: 2 });
  let valid = 0;
  const agrees = fc.property(inside, blot, (cells, change) => {
    const clean = `11111\n1${cells.slice(0, 3).join('')}1\n1${cells.slice(3).join('')}1\n11111`;
    const text = change ? [...clean].toSpliced(change[0], 1, change[1]).join('') : clean;
    const expected = checkRows(text.split('\n')).valid;
    valid += Number(expected);
    expect(isLoaded(text), text).toBe(expected);
  });
  fc.assert(agrees, { seed: 1, numRuns: 5000 });
  expect(valid).toBeGreaterThan(50);
});

test.each([
  [1000, true],
  [1001, false],
])('a map %i tiles wide loads: %s', (width, loads) => {
  const wall = '1'.repeat(width);
  expect(isLoaded([wall, `${'1PCE'.padEnd(width - 1, '0')}1`, wall].join('\n'))).toBe(loads);
});
