import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ListedBoard } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { IconButton } from '../../ui/controls/button';
import { Emblem } from '../../ui/players/emblem';
import { TextField } from '../../ui/controls/fields';
import { LevelPicture } from '../../play/level-picture';
import { boardName } from '../../play/mode/frontend';
import { updatePlace, type ScoresPlace } from '../../platform/navigation/places';
import type { BoardPage } from './use-board-page';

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
