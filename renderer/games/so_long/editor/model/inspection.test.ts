import { expect, test } from 'vitest';
import { inspect } from './inspection';

test.each([
  ['a sound map', '11111 1PCE1 11111', [], true],
  ['a gem beyond the exit', '11111 1PEC1 11111', [], true],
  ['a sealed pocket', '1111111 1PCE101 1111111', [12], true],
  ['a sealed gem', '111111 1PE1C1 111111', [10], false],
  ['a ragged, open map', '101 1P100 11', [8, 9], false],
  ['a map with no hero', '11111 101C1 11111', [], false],
])('the tiles out of reach in %s', (_, text, tiles, winnable) => {
  const { cutOff, cutOffCount, setup } = inspect(text.split(' '));
  expect([...cutOff.keys()].filter((tile) => cutOff[tile])).toEqual(tiles);
  expect(cutOffCount).toBe(tiles.length);
  expect(setup?.level ?? null).toBe(winnable ? text.replaceAll(' ', '\n') : null);
});

test('what lies beyond a portal is in reach', () => {
  expect(inspect(['11111111', '1PO1OCE1', '11111111'])).toMatchObject({ cutOffCount: 0, setup: { rulesVersion: 2 } });
});
