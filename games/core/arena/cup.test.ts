import { expect, test } from 'vitest';
import { afterRound, championOf, isRoundOf, newCup, nextArena, nextRoundKey } from './cup';

const fresh = (key = 'key') =>
  newCup(key, [
    { name: 'ana', wins: 0 },
    { bot: 'weak', wins: 0 },
  ]);

test('the first to three wins takes the cup, and a draw counts for nobody', () => {
  const close = [0, 1, null, 1, 0].reduce(afterRound, fresh());
  expect([championOf(close), close.played, championOf(afterRound(close, 1))]).toEqual([null, 5, 1]);
});

test('each arena comes once in three rounds, in an order that goes by the cup', () => {
  const orderOf = (key) => [0, 1, 2].map((played) => nextArena({ ...fresh(key), played }, ['a', 'b', 'c'])).join('');
  const orders = new Set(Array.from({ length: 40 }, (_, key) => orderOf(`${key}`)));
  expect([...orders].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
});

test('a cup knows its own rounds', () => {
  const key = nextRoundKey(fresh());
  expect([isRoundOf(fresh(), key), isRoundOf(fresh('ke'), key)]).toEqual([true, false]);
  expect(nextRoundKey(afterRound(fresh(), null))).not.toBe(key);
});
