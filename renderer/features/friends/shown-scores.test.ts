import { expect, test } from 'vitest';
import { scoresToShow } from './shown-scores';

const SCORES = ['liar claim', 'bo player', 'cy guest', 'di guest', 'ana player'].map((words, index) => {
  const [player, kind] = words.split(' ');
  return { id: player, player, kind, score: index, rank: [index, 0] };
});
const shown = (ids, own) => scoresToShow(SCORES, ids, own).map(({ place, player }) => `${place} ${player}`);

test('the player’s own score is shown beside a friend’s, however low it stands', () => {
  expect(shown(['di'], 'ana')).toEqual(['1 bo', '3 di', '4 ana']);
});

test('a claim takes no place, and no checked run’s room unless it was raced', () => {
  expect(shown([], null)).toEqual(['1 bo', '2 cy', '3 di']);
  expect(shown(['ana', 'liar'], 'ana')).toEqual(['null liar', '1 bo', '4 ana']);
});
