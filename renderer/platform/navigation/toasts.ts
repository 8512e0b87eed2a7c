import { create } from 'zustand';
import { toProblemData } from '../../../games/core/problem';
import { t } from '../../../games/text/translate';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { ask } from '../ipc';
import { useNavigation } from './places';
import { logFault } from '../faults';

const NOTE_LIFE_MS = 4000;
/** An error this recent survives a change of screen: it may have caused the change, and has not been read yet. */
const UNREAD_MS = 1000;

export interface Toast {
  readonly text: string;
  /** A note leaves by itself; an error stays until it is dismissed, or the player goes to another screen. */
  readonly tone: 'note' | 'error';
  readonly shownAt: number;
}

export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));

export function dismiss(toast: Toast): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((other) => other !== toast) }));
}

export function showToast(text: string, tone: Toast['tone'] = 'note'): void {
  const toast = { text, tone, shownAt: performance.now() };
  useToasts.setState(({ toasts }) => ({ toasts: [...toasts.filter((other) => other.text !== text), toast].slice(-3) }));
  if (tone === 'note') setTimeout(() => dismiss(toast), NOTE_LIFE_MS);
}

useNavigation.subscribe(({ visits }, before) => {
  if (visits.at(-1)!.id === before.visits.at(-1)!.id) return;
  for (const toast of useToasts.getState().toasts.filter(({ tone }) => tone === 'error')) {
    if (performance.now() - toast.shownAt > UNREAD_MS) dismiss(toast);
    else setTimeout(() => dismiss(toast), 2 * NOTE_LIFE_MS);
  }
});

/** Translates an error for the player. One that is not an expected Problem is also logged. */
export function describeFault(error: unknown): string {
  logFault(error);
  return describeProblem(toProblemData(error));
}

/** Tells the player of an error that nobody handled. */
export function reportFault(error: unknown): void {
  if (error === null || error === undefined || toProblemData(error).code === 'cancelled') return;
  showToast(describeFault(error), 'error');
}

export function copyText(text: string): void {
  void ask('app.copy', { text }).then(() => showToast(t('common.copied')));
}

/** Says that a file was written, unless its dialog was cancelled. */
export function confirmExport(file: string | null): void {
  if (file !== null) showToast(t('common.exported', { file }));
}
