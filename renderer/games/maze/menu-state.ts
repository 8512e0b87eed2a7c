import { create } from 'zustand';
import { DEFAULT_ALGORITHM } from '../../../games/maze/rules/settings';
import { type Draft, editDraft, type Mode } from './draft';

interface MenuState {
  /** Null on the mode screen. */
  readonly mode: Mode | null;
  readonly draft: Draft;
}

/** Outlives the menu, so that coming back from a maze finds the size screen as it was left. */
export const useMazeMenu = create<MenuState>(() => ({
  mode: null,
  draft: { width: '31', height: '21', algorithm: DEFAULT_ALGORITHM, fog: false, key: '' },
}));

export function chooseMode(mode: Mode | null): void {
  useMazeMenu.setState({ mode });
}

export function changeDraft(change: Partial<Draft>): void {
  useMazeMenu.setState(({ draft }) => ({ draft: editDraft(draft, change) }));
}
