import { create } from 'zustand';
import type { SavedRun } from '../../electron/ipc/replies';
import { type ProblemData, toProblemData } from '../../games/core/problem';
import type { Recording } from '../../games/core/run';
import { t } from '../../texts/translate';
import { ask } from './ipc';
import { showToast } from './toasts';
import { refresh } from './use-reply';

export interface RunEntry {
  readonly player: string;
  readonly recording: Recording;
  readonly title: string;
}

export interface UnsavedRun {
  readonly entry: RunEntry;
  readonly problem: ProblemData;
}

/** Runs that the database refused. They stay here until they are saved, or the window closes. */
export const useUnsaved = create<{ runs: readonly UnsavedRun[] }>(() => ({ runs: [] }));

/** Never rejects: a run that cannot be saved is kept, and the answer is null. */
export async function saveRun(entry: RunEntry): Promise<SavedRun | null> {
  const settle = (...failed: UnsavedRun[]): void =>
    useUnsaved.setState(({ runs }) => ({ runs: [...runs.filter((run) => run.entry !== entry), ...failed] }));
  try {
    const saved = await ask('runs.save', entry);
    settle();
    refresh();
    return saved;
  } catch (error) {
    settle({ entry, problem: toProblemData(error) });
    return null;
  }
}

/** Says that a file was written, unless its dialog was cancelled. */
export function confirmExport(file: string | null): void {
  if (file !== null) showToast(t('common.exported', { file }));
}
