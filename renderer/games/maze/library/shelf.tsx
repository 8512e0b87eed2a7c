import { type ReactNode, useMemo, useState } from 'react';
import type { ContestMaze } from '../../../../electron/games/maze/library/channels';
import { isPlayable } from '../../../../games/maze/escape/rules/level';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { t } from '../../../../games/text/translate';
import { TextField } from '../../../ui/controls/fields';
import { Pager } from '../../../ui/controls/pager';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { formatSteps } from '../shared/launch';
import { MazePicture } from '../shared/maze-picture';
import { contestOf } from './contest';
import './library.css';

function Card({ maze, onPick }: { readonly maze: ContestMaze; readonly onPick: () => void }): ReactNode {
  const level = useMemo(() => levelOf(contestOf(maze).setup), [maze]);
  return (
    <button type="button" className="maze-card contest-card" onClick={onPick}>
      <MazePicture withEnds level={level} side={170} />
      <bdi>{maze.name}</bdi>
      {isPlayable(level) ? (
        <small className="muted">{formatSteps(level.path.length - 1)}</small>
      ) : (
        <small className="field-error">{t('maze.library.unplayable')}</small>
      )}
    </button>
  );
}

interface ShelfProps {
  readonly onPick: (maze: ContestMaze) => void;
  /** What to show while the library is empty. */
  readonly children: ReactNode;
}

/** The library a page at a time, with a search by name. */
export function Shelf({ onPick, children }: ShelfProps): ReactNode {
  const [query, setQuery] = useState({ search: '', page: 0 });
  const listing = useData('contests.list', query, { paged: true });
  if (!listing.data) return <DataStatus of={[listing]} />;
  const { mazes, page, pages } = listing.data;
  const isSearching = query.search !== '' || listing.isPlaceholderData;
  if (pages === 0 && !isSearching) return children;
  return (
    <>
      <div className="panel contest-bar">
        <TextField
          label={t('maze.library.search')}
          value={query.search}
          onChange={(search) => setQuery({ search: search.slice(0, 255), page: 0 })}
        />
        <Pager
          page={page}
          pages={pages}
          previous={t('maze.pages.previous')}
          next={t('maze.pages.next')}
          onTurn={(turned) => setQuery({ ...query, page: turned })}
        />
      </div>
      {pages === 0 && <output className="muted">{t('maze.library.noMatch')}</output>}
      <div className="contest-shelf" data-autofocus>
        {mazes.map((maze) => (
          <Card key={maze.id} maze={maze} onPick={() => onPick(maze)} />
        ))}
      </div>
    </>
  );
}
