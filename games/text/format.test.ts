import { expect, test } from 'vitest';
import { formatScore, formatTime } from './format';
import { t } from './translate';

test.each([
  [0, 0, '0:00'],
  [119, 1, '0:00.9'],
  [7260, 2, '1:00.50'],
  [432_000 + 7320, 0, '1:01:01'],
] as const)('%i ticks to %i places are %s', (ticks, decimals, text) => {
  expect(formatTime(ticks, decimals)).toBe(text);
});

test('each game’s score has its unit', () => {
  const score = (game, value) => formatScore({ game, rulesVersion: 1 }, value);
  expect([score('so_long', 1), score('blockout', 1240), score('maze', 150)]).toEqual([
    '1 move',
    '1,240 points',
    '0:01.25',
  ]);
});

test.each(['{{name}}', '$t(common.back)', '<b>&', '$&'])('the name %s stays text', (name) => {
  expect(t('players.renameTitle', { name })).toBe(`Rename ${name}`);
});
