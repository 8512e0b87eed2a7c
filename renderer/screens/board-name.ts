import { use } from 'react';
import type { BoardInfo } from '../../electron/ipc/replies';
import { t } from '../../texts/translate';
import { loadGame } from '../games/registry';

/** A component, because it waits for the game's module. */
export function BoardName({ board }: { readonly board: BoardInfo }): string {
  const name = use(loadGame(board.game)).boardName(board, board.title);
  return board.superseded ? t('scores.earlier', { name }) : name;
}
