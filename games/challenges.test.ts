import { expect, test } from 'vitest';
import { codeOf, dailyChallenge, openCode } from './challenges';
import { encodeChallenge } from './core/challenge-code';
import { GAMES } from './core/game';
import { soLongSetup } from './so_long/rules/rules';

test.each(GAMES)('a code of %s gives the same setup back, in any case and with stray spaces', (game) => {
  const daily = dailyChallenge(game, '2027-03-01');
  expect(openCode(` ${[...codeOf(daily.setup)!.toLowerCase()].join(' ')} `)).toEqual(daily);
  expect(dailyChallenge(game, '2027-03-02').setup).not.toEqual(daily.setup);
});

test('released codes and daily challenges keep their meaning', () => {
  expect(GAMES.map((game) => codeOf(dailyChallenge(game, '2027-03-01').setup))).toMatchInlineSnapshot(`
    [
      "TRIO-0104-0P8R-B9DH-WJTC-HG68-VJTC-1K5M-R32Z-CBC",
      "TRIO-1005-J62T-BCF4-PK4C-1J6W-PK0C-SD60-RGWE-97",
      "TRIO-2404-MHP1-00CH-GPJV-3S5M-S30C-HQ5M-R36B-9G64-853P",
    ]
  `);
});

test.each(GAMES)('a code for newer rules of %s says so', (game) => {
  expect(() => openCode(encodeChallenge({ game, rulesVersion: 200, parameters: [], key: 'a' }))).toThrow('newer-rules');
});

test('a map that no key made has no code', () => {
  expect(codeOf(soLongSetup(['11111', '1PCE1', '11111']))).toBeNull();
});
