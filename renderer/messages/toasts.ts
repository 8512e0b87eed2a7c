import { create } from 'zustand';
import { Problem, toProblemData } from '../../games/core/problem';
import { describeProblem, t } from '../../games/text/translate';
import { ask } from '../data/ipc';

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

/** Tells the player of an error that nobody handled. One that is not an expected Problem is logged too. */
export function reportFault(error: unknown): void {
  if (error === null || error === undefined) return;
  const problem = toProblemData(error);
  if (problem.code === 'cancelled') return;
  showToast(describeProblem(problem), 'error');
  if (error instanceof Problem) return;
  const message = (error instanceof Error && error.stack) || describeProblem(problem);
  void window.arcade.ask('app.reportFault', { message: message.slice(0, 8000) });
}

export function copyText(text: string): void {
  void ask('app.copy', { text }).then(() => showToast(t('common.copied')));
}

/** Says that a file was written, unless its dialog was cancelled. */
export function confirmExport(file: string | null): void {
  if (file !== null) showToast(t('common.exported', { file }));
}
