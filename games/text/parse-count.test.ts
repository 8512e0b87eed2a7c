import { afterAll, expect, test } from 'vitest';
import { formatNumber, parseCount } from './format';
import { LANGUAGES } from './languages';
import { setLanguage } from './translate';

afterAll(() => setLanguage('en'));

test.each(LANGUAGES)('in %s a number is read as it is written', async (language) => {
  await setLanguage(language);
  expect([formatNumber(1000), '1000', ' 1 000 '].map(parseCount)).toEqual([1000, 1000, 1000]);
  expect(['', '1,5', '1.5', '-1', '1e3', '10 00'].map(parseCount)).toEqual(Array(6).fill(null));
});
