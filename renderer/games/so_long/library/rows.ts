import type { Shelf } from '../../../../electron/games/so_long/shared/channels';

export const SHOWN_AT_FIRST = 12;

export interface Row {
  readonly key: string;
  readonly shelf: Shelf;
  /** Which of the shelf's maps it holds. A heading holds none. */
  readonly maps?: { readonly start: number; readonly count: number };
}

/** Lays shelves out as a heading each, over rows of `columns` cards. */
export function rowsOf(shelves: readonly Shelf[], columns: number, showsAll: (folderId: string) => boolean): Row[] {
  return shelves.flatMap((shelf) => {
    const { folder, found } = shelf;
    const shown = folder && !showsAll(folder.id) ? Math.min(found, SHOWN_AT_FIRST) : found;
    const key = folder?.id ?? 'loose';
    const cards = Array.from({ length: Math.ceil(shown / columns) }, (_, index) => {
      const start = index * columns;
      return { key: `${key} ${index}`, shelf, maps: { start, count: Math.min(columns, shown - start) } };
    });
    return [{ key, shelf }, ...cards];
  });
}
