import type { ReactNode } from 'react';
import { create } from 'zustand';

interface Modal {
  /** A new value remounts the dialog. */
  readonly id: number;
  readonly kind: string;
  readonly content: ReactNode;
}

let lastId = 0;

/** Dialogs that belong to no screen, such as the one for a dropped file. A game pauses under them. */
export const useModals = create<{ modals: readonly Modal[] }>(() => ({ modals: [] }));

/** Replaces an open dialog of the same kind. */
export function showModal(kind: string, render: (close: () => void) => ReactNode): void {
  const id = ++lastId;
  const close = (): void => useModals.setState(({ modals }) => ({ modals: modals.filter((modal) => modal.id !== id) }));
  useModals.setState(({ modals }) => ({
    modals: [...modals.filter((modal) => modal.kind !== kind), { id, kind, content: render(close) }],
  }));
}

export function closeModal(kind: string): void {
  useModals.setState(({ modals }) => ({ modals: modals.filter((modal) => modal.kind !== kind) }));
}
