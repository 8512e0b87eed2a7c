import { expect, test } from 'vitest';
import { currentStop } from './current-stop';

test.each([
  ['the first map that is not won', '+--', undefined, 1],
  ['a chosen map, won or not', '+--', { player: 'ana', id: 0, wasWon: true }, 0],
  ['the next one on, once the chosen map is won', '-++-', { player: 'ana', id: 1, wasWon: false }, 3],
  ['a skipped map, after the last', '+-+', { player: 'ana', id: 2, wasWon: false }, 1],
  ['the last win, when all are won', '+++', { player: 'ana', id: 2, wasWon: false }, 2],
  ['their own next map, after another player chose', '---', { player: 'bo', id: 2, wasWon: false }, 0],
])('the hero stands on %s', (_name, wins, chosen, id) => {
  const maps = [...wins].map((sign, index) => ({ id: index, won: sign === '+' }));
  expect(currentStop(maps, 'ana', chosen).id).toBe(id);
});
