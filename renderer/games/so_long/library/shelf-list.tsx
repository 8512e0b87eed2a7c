import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Shelf } from '../../../../electron/games/so_long/shared/channels';
import { clamp } from '../../../../games/core/numbers';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { MapCard } from './map-card';
import { type Row, rowsOf } from './rows';
import { ShelfHeading } from './shelf-heading';
import { useLibraryView } from './view';

/** In rem. */
const SIZES = { leastCardWidth: 14.5, cards: 16.5, heading: 3.75 };
const MOST_COLUMNS = 6;
/** Divisible by every column count, so no row spans two pages. */
const PAGE_SIZE = 60;

interface CardsProps extends Required<Omit<Row, 'key'>> {
  readonly columns: number;
  readonly isScrolling: boolean;
}

function Cards({ shelf, maps: { start, count }, columns, isScrolling }: CardsProps): ReactNode {
  const search = useLibraryView((view) => view.search);
  const onPage = start % PAGE_SIZE;
  const query = { folderId: shelf.folder?.id ?? null, search, start: start - onPage, count: PAGE_SIZE };
  const page = useData('maps.page', query, { paged: true });
  if (page.isError) return <DataStatus of={[page]} />;
  return (
    <ul className="map-shelf" data-autofocus style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
      {page.data?.slice(onPage, onPage + count).map((entry) => (
        <MapCard key={entry.id} entry={entry} isInFolder={shelf.folder !== null} isScrolling={isScrolling} />
      ))}
    </ul>
  );
}

interface RowsProps {
  readonly shelves: readonly Shelf[];
  readonly scroller: HTMLElement;
  readonly columns: number;
  /** In pixels. */
  readonly rem: number;
}

function Rows({ shelves, scroller, columns, rem }: RowsProps): ReactNode {
  const search = useLibraryView((view) => view.search);
  const unfolded = useLibraryView((view) => view.unfolded);
  const rows = useMemo(
    () => rowsOf(shelves, columns, (id) => search !== '' || unfolded[id] === true),
    [shelves, columns, search, unfolded],
  );
  // oxlint-disable-next-line react/incompatible-library -- Nothing of it is handed to anything memoized.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller,
    estimateSize: (index) => rem * (rows[index]!.maps ? SIZES.cards : SIZES.heading),
    initialOffset: () => useLibraryView.getState().scrollTop,
    // The arrow keys need a row beyond the edge to move to.
    overscan: 1,
  });
  useLayoutEffect(() => list.measure(), [list, rows, rem]);
  return (
    <div style={{ height: list.getTotalSize() }}>
      {list.getVirtualItems().map(({ index, start, size }) => {
        const { key, shelf, maps } = rows[index]!;
        return (
          <div key={key} className="library-row" style={{ top: start, height: size }}>
            {maps ? (
              <Cards shelf={shelf} maps={maps} columns={columns} isScrolling={list.isScrolling} />
            ) : (
              <ShelfHeading shelf={shelf} />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** Only the rows in view exist, so its cost follows the window and not the library. */
export function ShelfList({ shelves }: { readonly shelves: readonly Shelf[] }): ReactNode {
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const [room, setRoom] = useState<Pick<RowsProps, 'columns' | 'rem'>>();
  const search = useLibraryView((view) => view.search);
  useEffect(() => {
    const resizes = new ResizeObserver(([entry]) => {
      const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
      const fitting = Math.floor(entry!.contentRect.width / rem / SIZES.leastCardWidth);
      setRoom({ rem, columns: clamp(fitting, 1, MOST_COLUMNS) });
    });
    if (scroller) resizes.observe(scroller);
    return () => resizes.disconnect();
  }, [scroller]);
  useEffect(() => {
    scroller?.scrollTo(0, useLibraryView.getState().scrollTop);
  }, [scroller, search]);
  return (
    <div
      ref={setScroller}
      className="shelf-list"
      data-testid="map-scroller"
      onScroll={(event) => useLibraryView.setState({ scrollTop: event.currentTarget.scrollTop })}
    >
      {scroller && room && <Rows shelves={shelves} scroller={scroller} {...room} />}
    </div>
  );
}
