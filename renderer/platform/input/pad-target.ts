import { create } from 'zustand';
import type { Action } from './actions';

/** Whoever holds a pad in a game. */
export interface PadHolder {
  press(action: Action): void;
  release(action: Action): void;
  /** If set, the stick calls this instead of pressing directions. */
  readonly steer?: (x: number) => void;
}

/** A game that takes the pads from the menus. */
export interface PadTarget {
  /** While this is false the pads work the menus, and only Start reaches the game. */
  wantsPad(): boolean;
  /** The same object for every pad that the same person holds. */
  holderOf(pad: number): PadHolder | undefined;
  /** Is offered each press but a direction or Back, and returns whether it took it. */
  join?(pad: number): boolean;
  start(pad: number): void;
  escape(): void;
  unplugged(): void;
}

export const usePad = create<{
  readonly game: PadTarget | null;
  /** Each pad that is plugged in, by a number that it keeps when it sleeps and wakes. */
  readonly connected: readonly number[];
  /** Whether the window has the focus. */
  readonly hasFocus: boolean;
  /** The pad that is pressing a control of a menu, for as long as that takes. */
  readonly pressing: number | null;
  /** The field that the on-screen keyboard is typing in. */
  readonly typingIn: HTMLInputElement | HTMLTextAreaElement | null;
}>(() => ({ game: null, connected: [], hasFocus: true, pressing: null, typingIn: null }));
