import type { BoardInfo } from '../../../electron/contract/replies';

/** Boards are named in batches of this size, so that the window stays responsive. */
const BATCH_SIZE = 500;

/** Only the window knows a board's name, in the player's language, so it keeps all the names to search through. */
export type BoardIndex = readonly { readonly id: string; readonly name: string }[];

/** Ignores case and accents, and treats the × of a size as x. */
function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/(?<=\d) ?[×xх] ?(?=\d)/gu, 'x');
}

export async function indexBoards(
  boards: readonly BoardInfo[],
  nameOf: (board: BoardInfo) => string,
  pause: () => Promise<void>,
): Promise<BoardIndex> {
  const index = [];
  for (const board of boards) {
    index.push({ id: board.id, name: plain(nameOf(board)) });
    if (index.length % BATCH_SIZE === 0) await pause();
  }
  return index;
}

/** The ids of the boards whose name has every word of `search`. */
export function findBoards(index: BoardIndex, search: string): string[] {
  const words = plain(search).split(/\s+/);
  return index.filter(({ name }) => words.every((word) => name.includes(word))).map(({ id }) => id);
}
