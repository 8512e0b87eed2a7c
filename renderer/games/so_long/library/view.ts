import { create } from 'zustand';

interface LibraryView {
  readonly search: string;
  /** The folders that show all their maps. */
  readonly unfolded: Readonly<Record<string, boolean>>;
  readonly scrollTop: number;
}

/** It outlives the screen, so that coming back from a map finds the list as it was left. */
export const useLibraryView = create<LibraryView>(() => ({ search: '', unfolded: {}, scrollTop: 0 }));
