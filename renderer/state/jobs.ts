import { Problem } from '../../games/core/problem';
import { ask } from './ipc';

/**
 * Follows a job in the main process. `start` makes the request, with the ticket that it is given.
 * Aborting cancels the job, and then the promise rejects with the `cancelled` Problem, which nobody need catch.
 */
export async function runJob<Result, Progress = never>(
  start: (ticket: string) => Promise<Result>,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Result> {
  const ticket = crypto.randomUUID();
  const cancel = (): void => void ask('jobs.cancel', { ticket });
  const stopListening = window.arcade.listen('progress', (notice) => {
    if (notice.ticket === ticket && !signal.aborted) onProgress?.(notice.progress as Progress);
  });
  try {
    if (signal.aborted) throw new Problem('cancelled');
    signal.addEventListener('abort', cancel);
    const result = await start(ticket);
    if (signal.aborted) throw new Problem('cancelled');
    return result;
  } finally {
    signal.removeEventListener('abort', cancel);
    stopListening();
  }
}
