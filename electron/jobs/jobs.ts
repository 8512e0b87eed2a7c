import type { ProblemData } from '../../games/core/problem';

/**
 * Work that is too long for the main thread. A job takes a request, and a function to report its progress with. Each
 * gets a new thread, so each loads only its own code.
 */
export const jobs = {
  check: async () => (await import('../../games/check-recording')).checkRecording,
  tournament: async () => (await import('../../games/maze/tools/tournament')).runTournament,
  readReplay: async () => (await import('../formats/replay')).readReplay,
  readArchive: async () => (await import('../archive/check')).readArchive,
  encodeArchive: async () => (await import('../formats/archive')).encodeArchive,
  encodeCsv: async () => (await import('../formats/csv')).encodeCsv,
  backUp: async () => (await import('../storage/backup')).backUp,
  readMaps: async () => (await import('./so-long')).readMaps,
  solve: async () => (await import('./so-long')).solveMap,
  review: async () => (await import('./so-long')).reviewRun,
};

export type JobName = keyof typeof jobs;
type Job<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobRequest<Name extends JobName> = Parameters<Job<Name>>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<Job<Name>>>;
export type JobMessage =
  { readonly progress: unknown } | { readonly result: unknown } | { readonly problem: ProblemData };
