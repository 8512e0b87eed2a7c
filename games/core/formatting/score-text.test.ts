import { expect, test } from 'vitest';
import { formatMargin, formatScore, formatTieBreak, formatTime } from './score-text';
import { t } from '../../text/translate';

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

test('a gap of one tick does not read as none', () => {
  expect([1, 2].map((gap) => formatMargin({ game: 'maze', rulesVersion: 1 }, gap))).toEqual(['0:00.008', '0:00.01']);
});

test.each([
  ['so_long', 1, [9, 660], [9, 720], '0:05.50'],
  ['so_long', 1, [9, 601], [9, 600], '0:05.008'],
  ['so_long', 1, [9, 600], [9, 600], undefined],
  ['so_long', 1, [9, 600], [8, 720], undefined],
  ['maze', 1, [600, 40], [600, 42], 'steps: 40'],
  ['maze', 3, [601, 40], [600, 42], '0:05.008'],
  ['maze', 2, [-50, -3], [-50, -2], 'floor 3'],
])('in %s %i, %j is told from %j by %s', (game, rulesVersion, ours, theirs, text) => {
  const [mark, other] = [ours, theirs].map((rank) => ({ score: Math.abs(rank[0]), rank }));
  expect(formatTieBreak({ game, rulesVersion }, mark, [mark, other])).toBe(text);
});
