import { queryOptions, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ListedBoard } from '../../../electron/contract/replies';
import type { GameId } from '../../../games/core/game';
import { currentLanguage } from '../../../games/text/translate';
import { queryClient, type TrackedReply } from '../../platform/data/use-data';
import { ask, unwrap } from '../../platform/ipc';
import { boardName } from '../../play/mode/frontend';
import { type BoardIndex, findBoards, indexBoards } from './board-search';

const PAGE_SIZE = 7;

export interface BoardPage {
  readonly boards: readonly ListedBoard[];
  readonly hasMore: boolean;
}

interface Listing {
  readonly game: GameId;
  readonly guests: boolean;
}

function indexQuery(listing: Listing) {
  return queryOptions({
    queryKey: ['scores.allBoards', listing, currentLanguage()],
    async queryFn(): Promise<TrackedReply<BoardIndex>> {
      const { value, tables } = unwrap(await window.arcade.ask('scores.allBoards', listing));
      return { value: await indexBoards(value, boardName, () => scheduler.postTask(() => undefined)), tables };
    },
    structuralSharing: false,
  });
}

/** Reads one board more than a page, which tells whether another page follows. */
async function readPage(listing: Listing, search: string, page: number): Promise<TrackedReply<readonly ListedBoard[]>> {
  const [offset, limit] = [page * PAGE_SIZE, PAGE_SIZE + 1];
  if (search.trim() === '') return unwrap(await window.arcade.ask('scores.boards', { ...listing, offset, limit }));
  const { value: index, tables } = await queryClient.fetchQuery(indexQuery(listing));
  const ids = findBoards(index, search).slice(offset, offset + limit);
  const boards = await Promise.all(ids.map((id) => ask('scores.findBoard', { id })));
  return { value: boards.filter((board) => board !== null), tables };
}

/** Gets a search ready while the player is still reaching for the keys. */
export function prepareSearch(listing: Listing): void {
  void queryClient.prefetchQuery(indexQuery(listing));
}

export function useBoardPage(listing: Listing, search: string, page: number): UseQueryResult<BoardPage> {
  return useQuery({
    queryKey: ['scores.boards', listing.game, listing.guests, search, page, currentLanguage()],
    queryFn: () => readPage(listing, search, page),
    select: ({ value }): BoardPage => ({ boards: value.slice(0, PAGE_SIZE), hasMore: value.length > PAGE_SIZE }),
    // The field must keep the focus while the next letter is searched for.
    placeholderData: (last, query) => (query?.queryKey[1] === listing.game ? last : undefined),
  });
}
