import type { Outcome } from '../../games/core/game';
import { playLog } from '../../games/core/playthrough';
import type { ProblemData } from '../../games/core/problem';
import type { Recording } from '../../games/core/run';
import { rulesFor } from '../../games/registry';

/** Work that is too long for the main thread. A job takes a request, and a function to report its progress with. */
export const jobs = {
  check: ({ setup, inputs }: Recording): Outcome => playLog(rulesFor(setup), setup, inputs).outcome(),
};

export type JobName = keyof typeof jobs;
export type JobRequest<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
export type JobMessage =
  { readonly progress: unknown } | { readonly result: unknown } | { readonly problem: ProblemData };
