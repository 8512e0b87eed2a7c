import { expect, test } from 'vitest';
import type { ListedBoard } from '../../../electron/contract/replies';
import { findBoards } from './board-search';

async function search(names: string[], text: string, page = 0) {
  let read = 0;
  const source = {
    read: async (offset: number, limit: number) => {
      const boards = names.slice(offset, offset + limit).map((title) => ({ title }) as ListedBoard);
      read += boards.length;
      return boards;
    },
    nameOf: ({ title }: ListedBoard) => title,
  };
  const { boards, hasMore } = await findBoards(source, text, page, 3);
  return { names: boards.map(({ title }) => title), hasMore, read };
}

const MANY = Array.from({ length: 5000 }, (_, number) => `key ${number}`);

test('without a search, only the page is read', async () => {
  expect(await search(MANY, ' ', 1000)).toEqual({
    names: ['key 3000', 'key 3001', 'key 3002'],
    hasMore: true,
    read: 4,
  });
});

test('a search stops when its page is full, and pages on to the last board', async () => {
  expect(await search(MANY, 'key 1')).toEqual({ names: ['key 1', 'key 10', 'key 11'], hasMore: true, read: 250 });
  expect(await search(MANY, '999')).toMatchObject({ names: ['key 999', 'key 1999', 'key 2999'], hasMore: true });
  expect(await search(MANY, '999', 1)).toMatchObject({ names: ['key 3999', 'key 4999'], hasMore: false });
});

test.each([
  ['ЕЛКА', ['Ёлка']],
  ['nevoa 21x15', ['21 × 15, névoa']],
  ['21х15', ['21 × 15, névoa']],
  ['%', ['100%']],
  ['.*', []],
])('“%s” finds %j', async (text, names) => {
  expect((await search(['Ёлка', '21 × 15, névoa', '100%'], text)).names).toEqual(names);
});
