import { create } from 'zustand';
import type { Action } from './actions';

/** A game that takes the pad from the menus. */
export interface PadTarget {
  /** While this is false the pad works the menus, and only Start reaches the game. */
  wantsPad(): boolean;
  press(action: Action): void;
  release(action: Action): void;
  escape(): void;
  /** Where there is one, the stick calls it instead of pressing directions. */
  readonly steer?: (x: number) => void;
  unplugged(): void;
}

export const usePad = create<{
  readonly game: PadTarget | null;
  /** The field that the on-screen keyboard is typing in. */
  readonly typingIn: HTMLInputElement | HTMLTextAreaElement | null;
}>(() => ({ game: null, typingIn: null }));
