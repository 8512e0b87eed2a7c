import { expect, test } from 'vitest';
import { canBeWon, guessLegend } from './guess-legend';
import { readUnder } from './letters';

const map = (text: string, own = {}) => ({ written: text.split('/'), own });
/** The clock stands still, so no machine is too slow. */
const AMPLE = { budgetMs: 1000, now: () => 0 };
const CORRIDOR = map('11111111/1P0Z0CE1/11111111');
const ROOM = map('1111111/1P000C1/1000001/100Z0E1/1111111');

test.each([
  ['an enemy where there is room for one', [ROOM], { Z: 'wanderer' }],
  ['something harmless in a corridor', [CORRIDOR], { Z: 'ice' }],
  ['what suits every map of a folder', [ROOM, CORRIDOR], { Z: 'ice' }],
  ['a wall on the border', [map('11#11/1PCE#/11111')], { '#': 'wall' }],
  ['a gem where there is no other', [map('11111/1P$E1/11111')], { $: 'gem' }],
  ['a portal where nothing else leads on', [map('11111111/1PT1TCE1/11111111')], { T: 'portal' }],
  ['nothing from a file that is no map', [map('11111/1PZC1/11111')], {}],
])('a letter is guessed to be %s', (_name, maps, legend) => {
  expect(guessLegend(maps, {}, AMPLE)).toEqual(legend);
  for (const { valid, rows } of maps.map((one) => readUnder(one, legend)))
    expect(valid && canBeWon(rows.join('\n'), AMPLE)).toBe(Object.keys(legend).length > 0);
});

test('what is known, or given by the file itself, is not guessed', () => {
  expect(guessLegend([CORRIDOR], { Z: 'trap' }, AMPLE)).toEqual({ Z: 'trap' });
  expect(guessLegend([ROOM, { ...CORRIDOR, own: { Z: 'floor' } }], {}, AMPLE)).toEqual({ Z: 'wanderer' });
});

test('with no time to try anything, a letter is floor', () => {
  expect(guessLegend([ROOM], {}, { ...AMPLE, budgetMs: 0 })).toEqual({ Z: 'floor' });
});
