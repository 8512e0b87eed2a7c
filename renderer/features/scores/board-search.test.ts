import { expect, test, vi } from 'vitest';
import type { BoardInfo } from '../../../electron/contract/replies';
import { findBoards, indexBoards } from './board-search';

const indexOf = (names: string[], pause = async () => {}) =>
  indexBoards(
    names.map((name) => ({ id: name, title: name }) as BoardInfo),
    ({ title }) => title,
    pause,
  );

test('many boards are named with pauses, and are found in their order', async () => {
  const pause = vi.fn(async () => {});
  const index = await indexOf(
    Array.from({ length: 5000 }, (_, number) => `key ${number}`),
    pause,
  );
  expect(pause).toHaveBeenCalledTimes(10);
  expect(findBoards(index, ' 999  key ')).toEqual(['key 999', 'key 1999', 'key 2999', 'key 3999', 'key 4999']);
});

test.each([
  ['ЕЛКА', ['Ёлка']],
  ['nevoa 21x15', ['21 × 15, névoa']],
  ['21х15', ['21 × 15, névoa']],
  ['%', ['100%']],
  ['.*', []],
])('“%s” finds %j', async (text, names) => {
  expect(findBoards(await indexOf(['Ёлка', '21 × 15, névoa', '100%']), text)).toEqual(names);
});
