import type { ListedBoard } from '../../../electron/contract/replies';

/** Boards are read in batches of this size, so that the window stays responsive. */
const BATCH_SIZE = 250;

export interface BoardPage {
  readonly boards: readonly ListedBoard[];
  readonly hasMore: boolean;
}

export interface BoardSource {
  read(offset: number, limit: number): Promise<readonly ListedBoard[]>;
  nameOf(board: ListedBoard): string;
}

/** Ignores case and accents, and treats the × of a size as x. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/(?<=\d) ?[×xх] ?(?=\d)/gu, 'x');
}

/**
 * A page of the boards whose name has every word of `search`. Only the window knows those names, in the player's
 * language, so it reads boards in batches, keeps those that it will show, and stops when the page is full.
 */
export async function findBoards(source: BoardSource, search: string, page: number, size: number): Promise<BoardPage> {
  const words = plain(search).split(/\s+/).filter(Boolean);
  const toPage = (boards: readonly ListedBoard[]): BoardPage => ({
    boards: boards.slice(0, size),
    hasMore: boards.length > size,
  });
  if (words.length === 0) return toPage(await source.read(page * size, size + 1));
  const found: ListedBoard[] = [];
  let toSkip = page * size;
  for (let offset = 0; found.length <= size; offset += BATCH_SIZE) {
    const batch = await source.read(offset, BATCH_SIZE);
    for (const board of batch) {
      const name = plain(source.nameOf(board));
      if (words.every((word) => name.includes(word)) && toSkip-- <= 0) found.push(board);
    }
    if (batch.length < BATCH_SIZE) break;
  }
  return toPage(found);
}
