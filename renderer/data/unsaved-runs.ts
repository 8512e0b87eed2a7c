import { create } from 'zustand';
import type { SavedRun } from '../../electron/ipc/replies';
import { type ProblemData, toProblemData } from '../../games/core/problem';
import type { RunEntry } from '../play/session';
import { ask } from './ipc';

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
    return saved;
  } catch (error) {
    settle({ entry, problem: toProblemData(error) });
    return null;
  }
}
