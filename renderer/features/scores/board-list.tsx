import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedBoard } from '../../../electron/contract/replies';
import type { GameId } from '../../../games/core/game';
import { currentLanguage, t } from '../../../games/text/translate';
import { IconButton } from '../../ui/controls/button';
import { Emblem } from '../../ui/players/emblem';
import { TextField } from '../../ui/controls/fields';
import { LevelPicture } from '../../play/level-picture';
import { unwrap } from '../../platform/ipc';
import type { TrackedReply } from '../../platform/data/use-data';
import { boardName } from '../../play/mode/frontend';
import { updatePlace, type ScoresPlace } from '../../platform/navigation/places';
import { type BoardPage, findBoards } from './board-search';

const PAGE_SIZE = 7;

export function useBoardPage(game: GameId, guests: boolean, search: string, page: number): UseQueryResult<BoardPage> {
  return useQuery({
    queryKey: ['scores.boards', game, guests, search, page, currentLanguage()],
    async queryFn({ signal }): Promise<TrackedReply<BoardPage>> {
      let tables: readonly string[] = [];
      const read = async (offset: number, limit: number): Promise<ListedBoard[]> => {
        signal.throwIfAborted();
        const answer = unwrap(await window.arcade.ask('scores.boards', { game, guests, offset, limit }));
        tables = answer.tables;
        return answer.value;
      };
      return { value: await findBoards({ read, nameOf: boardName }, search, page, PAGE_SIZE), tables };
    },
    select: ({ value }) => value,
    // The field must keep the focus while the next letter is searched for.
    placeholderData: (last, query) => (query?.queryKey[1] === game ? last : undefined),
  });
}

interface BoardListProps extends BoardPage {
  readonly place: ScoresPlace;
  readonly shown: ListedBoard | undefined;
}

export function BoardList({ place, boards, hasMore, shown }: BoardListProps): ReactNode {
  const { search = '', page = 0 } = place;
  const turnTo = (turned: number): void => updatePlace({ ...place, boardId: shown?.id, page: turned });
  return (
    <nav className="panel board-list" aria-label={t('scores.boards')}>
      <TextField
        label={t('scores.search')}
        value={search}
        onChange={(text) => updatePlace({ ...place, boardId: undefined, search: text, page: 0 })}
      />
      <ul>
        {boards.map((board) => (
          <li key={board.id}>
            <button
              type="button"
              aria-current={board.id === shown?.id}
              onClick={() => updatePlace({ ...place, boardId: board.id })}
            >
              <LevelPicture runId={board.runId} />
              <bdi title={boardName(board)}>{boardName(board)}</bdi>
              {board.champion !== null && <Emblem name={board.champion} />}
            </button>
          </li>
        ))}
      </ul>
      <p className="muted" aria-live="polite">
        {boards.length === 0 && t('scores.noMatch')}
      </p>
      {(page > 0 || hasMore) && (
        // Neither button is ever `disabled`, which would drop the focus.
        <div className="board-pages muted">
          <IconButton
            icon={ChevronLeft}
            label={t('scores.previous')}
            aria-disabled={page === 0}
            onClick={() => page > 0 && turnTo(page - 1)}
          />
          {t('scores.page', { number: page + 1 })}
          <IconButton
            icon={ChevronRight}
            label={t('scores.next')}
            aria-disabled={!hasMore}
            onClick={() => hasMore && turnTo(page + 1)}
          />
        </div>
      )}
    </nav>
  );
}
