import { expect, test } from 'vitest';
import { mapSetup } from '../rules/revisions';
import { firstLostMove, hintAfter } from './advice';
import { routesOf } from './routes';

const routes = routesOf(mapSetup('11111111\n1C0P0CE1\n10000001\n11111111'));

test.each([
  ['LLRRRRR', null],
  ['RRLLLLRRRRR', 1],
  ['LLDURRRRR', 3],
  ['LLRRRRDRU', 7],
])('walking %s first loses a move at %s', (route, move) => {
  expect(firstLostMove(routes, route, 7)).toBe(move);
});

test('a hint keeps to the best known route while the hero does, and searches once they leave it', () => {
  expect(hintAfter(routes, 'LL', 'LLDRRRURR')).toMatchObject({ route: 'DRRRURR', wholeRoute: 'LLDRRRURR' });
  expect(hintAfter(routes, 'LLR', 'LLDRRRURR')).toMatchObject({ route: 'RRRR', wholeRoute: 'LLRRRRR' });
});
