import { expect, test } from 'vitest';
import { guessLegend, nearestWinningChange } from './guess-legend';

const map = (text: string, own = {}) => ({ written: text.split('/'), own });
const CORRIDOR = map('11111111/1P0Z0CE1/11111111');
const ROOM = map('1111111/1P000C1/1000001/100Z0E1/1111111');

test.each([
  ['an enemy where there is room for one', [ROOM], { Z: 'wanderer' }],
  ['an enemy also where no enemy can be passed', [CORRIDOR], { Z: 'wanderer' }],
  ['a wall on the border', [map('11#11/1PCE#/11111')], { '#': 'wall' }],
  ['a gem where there is no other', [map('11111/1P$E1/11111')], { $: 'gem' }],
  ['a portal where nothing else leads on', [map('11111111/1PT1TCE1/11111111')], { T: 'portal' }],
  ['nothing from a file that is no map', [map('11111/1PZC1/11111')], {}],
])('a letter is guessed to be %s', (_name, maps, legend) => {
  expect(guessLegend(maps, {})).toEqual(legend);
});

test('what is known, or given by the file itself, is not guessed', () => {
  expect(guessLegend([CORRIDOR], { Z: 'trap' })).toEqual({ Z: 'trap' });
  expect(guessLegend([ROOM, { ...CORRIDOR, own: { Z: 'floor' } }], {})).toEqual({ Z: 'wanderer' });
});

test('a guess stays within what the source says, and two enemies get two kinds', () => {
  const moving = { meanings: ['wanderer', 'patrol-h'], isSure: true };
  expect(guessLegend([CORRIDOR], {}, { Z: { meanings: ['trap'], isSure: true } })).toEqual({ Z: 'trap' });
  const pair = map('111111111/1P00000C1/100000001/10Y00Z0E1/111111111');
  expect(guessLegend([pair], {}, { Y: moving, Z: moving })).toEqual({ Y: 'wanderer', Z: 'patrol-h' });
});

test('the nearest legend that wins keeps a danger if it can', () => {
  const gap = map('1111111/1P0Z0C1/1110E11/1111111');
  const niche = map('1111111/1110111/1110111/1P0Z0C1/11111E1/1111111');
  expect(nearestWinningChange(niche, { Z: 'trap' })).toEqual({ Z: expect.stringMatching(/wanderer|patrol/) });
  expect(nearestWinningChange(CORRIDOR, { Z: 'trap' })).toEqual({ Z: 'floor' });
  expect(nearestWinningChange({ ...gap, own: { Z: 'trap' } }, {})).toBeNull();
});
