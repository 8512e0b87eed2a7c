import { create } from 'zustand';
import type { SavedRun } from '../../../electron/contract/replies';
import type { Opponent } from '../../../electron/contract/schemas';
import { type ProblemData, toProblemData } from '../../../games/core/problem';
import { ask } from '../../platform/ipc';
import type { RunEntry, RunStorage } from './run-saver';
import { isRound } from '../../../games/core/registry';

export interface UnsavedRun {
  readonly entry: RunEntry;
  /** Set for a run that was left half-way, and is to be continued. */
  readonly suspension?: { readonly opponent?: Opponent };
  readonly problem: ProblemData;
}

/** Runs that the database refused, each in its latest form. They stay here until they are stored. */
export const useUnsaved = create<{ runs: readonly UnsavedRun[] }>(() => ({ runs: [] }));

const writing = new Set<Promise<unknown>>();

function replace(id: string, ...failed: UnsavedRun[]): void {
  const { runs } = useUnsaved.getState();
  const others = runs.filter(({ entry }) => entry.recording.id !== id);
  if (others.length < runs.length || failed.length > 0) useUnsaved.setState({ runs: [...others, ...failed] });
}

async function keepUnlessStored<Reply>(run: Omit<UnsavedRun, 'problem'>, write: Promise<Reply>): Promise<Reply> {
  const { id } = run.entry.recording;
  const settled = write.then(
    () => replace(id),
    (error: unknown) => replace(id, { ...run, problem: toProblemData(error) }),
  );
  writing.add(settled);
  await settled;
  writing.delete(settled);
  return write;
}

/** A round is on no board, so it has no place to give. */
function save(entry: RunEntry): Promise<SavedRun | null> {
  return isRound(entry.recording.setup) ? ask('rounds.end', entry.recording).then(() => null) : ask('runs.save', entry);
}

function suspend(entry: RunEntry, opponent: Opponent | undefined): Promise<void> {
  if (isRound(entry.recording.setup)) return ask('rounds.keep', entry.recording);
  return ask('runs.suspend', { ...entry, opponent });
}

export const RUN_STORAGE: RunStorage = {
  save: (entry) => keepUnlessStored({ entry }, save(entry)).catch(() => null),
  suspend: (entry, opponent) => keepUnlessStored({ entry, suspension: { opponent } }, suspend(entry, opponent)),
  abandon(id) {
    replace(id);
    return ask('runs.abandon', { id });
  },
};

export function isUnsaved(id: string): boolean {
  return useUnsaved.getState().runs.some(({ entry }) => entry.recording.id === id);
}

/** Never rejects: `isUnsaved` tells how it went. A finished run that was stored gives its place. */
export async function storeAgain({ entry, suspension }: UnsavedRun): Promise<SavedRun | null> {
  if (!suspension) return RUN_STORAGE.save(entry);
  await RUN_STORAGE.suspend(entry, suspension.opponent).catch(() => undefined);
  return null;
}

/** Waits for what is being written, tries all that was refused again, and returns whether nothing is left. */
export async function storeEverything(): Promise<boolean> {
  await Promise.all(writing);
  for (const run of useUnsaved.getState().runs) await storeAgain(run);
  return useUnsaved.getState().runs.length === 0;
}

/** Follows a player who was renamed, or with null deleted, so that saving later does not bring the old name back. */
export function reassignUnsaved(name: string, to: string | null): void {
  useUnsaved.setState(({ runs }) => ({
    runs: runs.flatMap((run) => {
      if (run.entry.player !== name) return [run];
      return to === null ? [] : [{ ...run, entry: { ...run.entry, player: to } }];
    }),
  }));
}
