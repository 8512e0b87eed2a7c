import { checkRecording } from '../../../games/core/registry';
import type { Recording } from '../../../games/core/run';

/**
 * Work that is too long for the main thread. A job takes a request, and a function to report its progress with. It
 * may share its thread with later ones, so it must close what it opens.
 */
export const shellJobs = {
  check: () => Promise.resolve((recording: Recording) => checkRecording(recording)),
  readReplay: async () => (await import('../../formats/replay')).readReplay,
  readChallenge: async () => (await import('../../formats/challenge')).readChallenge,
  writeChallenge: async () => (await import('../../formats/challenge')).writeChallenge,
  importArchive: async () => (await import('../archive/import')).importArchive,
  exportData: async () => (await import('../archive/export')).exportData,
  backUp: async () => (await import('../../storage/database/backup')).backUp,
};

/** Each game's backend adds its own here, under names that begin with its id. */
export interface GameJobs {}

export type JobLoaders = Readonly<
  Record<string, () => Promise<(request: never, report: (progress: unknown) => void) => unknown>>
>;

type Jobs = typeof shellJobs & GameJobs;
export type JobName = keyof Jobs;
type Job<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
export type JobRequest<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
