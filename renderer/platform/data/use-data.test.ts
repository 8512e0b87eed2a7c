import { QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test } from 'vitest';
import { invalidate, queryClient } from './use-data';

test('a change asks again only for what is on show and was read from its tables, and forgets what is not on show', async () => {
  const asked: string[] = [];
  const options = (name: string, ...tables: string[]) => ({
    queryKey: [name],
    queryFn: async () => ({ value: asked.push(name), tables }),
  });
  for (const query of [options('board', 'runs', 'players'), options('library', 'maps')]) {
    await queryClient.fetchQuery(query);
    onTestFinished(new QueryObserver(queryClient, query).subscribe(() => undefined));
  }
  await queryClient.fetchQuery(options('history', 'runs'));
  asked.length = 0;

  await invalidate(['runs']);
  expect(asked).toEqual(['board']);
  expect(queryClient.getQueryData(['history'])).toBeUndefined();
  await invalidate('everything');
  expect(asked).toEqual(['board', 'board', 'library']);
});
