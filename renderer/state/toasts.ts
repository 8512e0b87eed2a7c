import { create } from 'zustand';

const NOTE_LIFE_MS = 4000;

export interface Toast {
  readonly text: string;
  /** A note leaves by itself; an error stays until it is dismissed. */
  readonly tone: 'note' | 'error';
}

export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));

export function dismiss(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }));
}

export function showToast(text: string, tone: Toast['tone'] = 'note'): void {
  const toast = { text, tone };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((other) => other.text !== text), toast].slice(-3) }));
  if (tone === 'note') setTimeout(() => dismiss(toast), NOTE_LIFE_MS);
}
