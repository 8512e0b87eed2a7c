import { create } from 'zustand';
import type { ContestImport, ContestMaze } from '../../../../electron/games/maze/library/channels';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ask } from '../../../platform/ipc';
import { showToast } from '../../../platform/navigation/toasts';
import { play } from '../../../play/launch';
import { goHome, goTo, isOnPage } from '../../../platform/navigation/places';
import { canBePlayed, contestOf } from './contest';

interface LibraryState {
  /** The maze whose dialog is open. */
  readonly shown: ContestMaze | null;
  readonly refusals: ContestImport['refusals'];
}

export const useLibrary = create<LibraryState>(() => ({ shown: null, refusals: [] }));

export function showImported({ added, known, lone, refusals }: ContestImport, startAtOnce = false): void {
  if (added + known + refusals.length === 0) return;
  if (!isOnPage('maze', 'library')) goHome();
  if (startAtOnce && lone && canBePlayed(lone)) return play(contestOf(lone));
  if (!lone && added + known > 0)
    showToast(t('maze.library.added', { added: formatNumber(added), known: formatNumber(known) }));
  useLibrary.setState({ shown: lone, refusals });
  if (!isOnPage('maze', 'library')) goTo({ screen: 'game', game: 'maze', page: 'library' });
}

export async function openContestFiles(): Promise<void> {
  showImported(await ask('contests.open'));
}

export async function openContestFolder(): Promise<void> {
  showImported(await ask('contests.openFolder'));
}
