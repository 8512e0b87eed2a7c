import { expect, test } from 'vitest';
import { buildLevel } from '../rules/v1/level';
import { firstLostMove } from './review';
import { routeTiles } from './route';

const level = buildLevel(['11111111', '1C0P0CE1', '10000001', '11111111']);

test.each([
  ['LLRRRRR', null],
  ['RRLLLLRRRRR', 1],
  ['LLDURRRRR', 3],
  ['LLRRRRDRU', 7],
])('walking %s first loses a move at %s', (route, move) => {
  expect(firstLostMove(level, routeTiles(level, level.start, route), 7, () => 0)).toBe(move);
});
