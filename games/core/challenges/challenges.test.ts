import { expect, test } from 'vitest';
import { soLongSetup } from '../../so_long/puzzle/rules/revisions';
import { GAMES } from '../..';
import { encodeChallenge } from './challenge-code';
import { codeOf, dailyChallenge, openCode } from './challenges';
import { definitionOf, gameIds, registerGames } from '../registry';

test.each(gameIds())('a code of %s gives the same setup back, in any case and with stray spaces', (game) => {
  const daily = dailyChallenge(game, '2027-03-01');
  expect(openCode(` ${[...codeOf(daily.setup)!.toLowerCase()].join(' ')} `)).toEqual(daily);
  expect(dailyChallenge(game, '2027-03-02').setup).not.toEqual(daily.setup);
});

test('released codes and daily challenges keep their meaning', () => {
  expect(['so_long', 'blockout', 'maze'].map((game) => codeOf(dailyChallenge(game, '2027-03-01').setup)))
    .toMatchInlineSnapshot(`
    [
      "TRIO-0104-0P8R-B9DH-WJTC-HG68-VJTC-1K5M-R32Z-CBC",
      "TRIO-1005-J62T-BCF4-PK4C-1J6W-PK0C-SD60-RGWE-97",
      "TRIO-2404-MHP1-00CH-GPJV-3S5M-S30C-HQ5M-R36B-9G64-853P",
    ]
  `);
});

test.each(gameIds())('a code for newer rules of %s says so', (game) => {
  expect(() =>
    openCode(
      encodeChallenge({ gameNumber: definitionOf(game).codeNumber, rulesVersion: 200, parameters: [], key: 'a' }),
    ),
  ).toThrow('newer-rules');
});

test('a map that no key made has no code', () => {
  expect(codeOf(soLongSetup(['11111', '1PCE1', '11111']))).toBeNull();
});

test('a code is read by the version that wrote it, beside a later one', () => {
  const codes = [1, 2].map((rulesVersion) =>
    codeOf({ ...dailyChallenge('liftoff', '2027-03-01').setup, rulesVersion }),
  );
  expect(codes.map((code) => openCode(code).setup.rulesVersion)).toEqual([1, 2]);
});

test('two games cannot share an id or a code number, nor two rule sets a version', () => {
  const [first, second] = GAMES;
  expect(() => registerGames([first, { ...second, id: first.id }])).toThrow('used twice');
  expect(() => registerGames([first, { ...second, codeNumber: first.codeNumber }])).toThrow('used twice');
  expect(() => registerGames([{ ...first, modes: [first.modes[0], first.modes[0]] }])).toThrow('used twice');
});
