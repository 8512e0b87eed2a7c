import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { codeOf } from '../../../games/core/problem';
import type { ExportRequest } from '../archive/export';
import { Cancellation } from '../archive/cancellation';
import type { Merged, Transfer, TransferProgress } from '../../contract/replies';
import type { JobOptions } from '../jobs/runner';
import { listNames } from '../../system/list-names';
import type { Context } from '../context/context';
import { notify } from '../window/window';

/** How long a cancelled import has to stop by itself. After that it is stuck in one item, and its thread is ended. */
const STOP_TIMEOUT_MS = 400;
/** Most checks are over before a dialog could be read. */
const QUIET_MS = 300;

/** One at a time, since the window shows one and the database takes one writer. */
let queue: Promise<unknown> = Promise.resolve();

/** A drop or a command line brings no ticket, so the window is given one with each notice. */
function transfer<Result>(
  { window, jobs }: Context,
  direction: Transfer['direction'],
  path: string,
  work: (cancellation: Cancellation, options: JobOptions) => Promise<Result>,
): Promise<Result> {
  const ticket = randomUUID();
  const show = (progress: TransferProgress): void =>
    notify(window, 'transfer', { ...progress, ticket, direction, fileName: basename(path) });
  const cancellable = async (signal: AbortSignal): Promise<Result> => {
    const cancellation = new Cancellation();
    const thread = randomUUID();
    let stopTimer: NodeJS.Timeout | undefined;
    signal.addEventListener('abort', () => {
      cancellation.cancel();
      if (direction === 'import')
        stopTimer = setInterval(() => cancellation.canBeEnded && jobs.cancel(thread), STOP_TIMEOUT_MS);
    });
    show({ step: direction === 'import' ? 'reading' : 'writing', percent: 0 });
    try {
      // It stops through its `Cancellation`, and quitting waits until it has tidied up.
      return await work(cancellation, {
        ticket: thread,
        essential: true,
        onProgress: (progress) => show(progress as TransferProgress),
      });
    } finally {
      clearInterval(stopTimer);
      notify(window, 'transfer', null);
    }
  };
  const result = queue.then(() => jobs.runCancellable(ticket, cancellable));
  queue = result.catch(() => undefined);
  return result;
}

export function importFrom(context: Context, path: string): Promise<Merged> {
  const { database, jobs } = context;
  return transfer(context, 'import', path, (cancellation, options) =>
    database.shareWithWorker(
      () => jobs.run('importArchive', { path, folder: database.folder, cancellation: cancellation.shared }, options),
      () => cancellation.interruptWorker(),
    ),
  );
}

export async function exportTo(context: Context, path: string, format: ExportRequest['format']): Promise<void> {
  const { window, database, jobs } = context;
  const lost = await transfer(context, 'export', path, async (cancellation, options) => {
    const write = (): Promise<string[]> =>
      jobs.run('exportData', { source: database.source(), path, format, cancellation: cancellation.shared }, options);
    try {
      return await write();
    } catch (error) {
      if (codeOf(error) !== 'database-damaged') throw error;
      // The repair takes what it can from the backups, and tells the player what it had to leave out.
      database.replaceCorrupt();
      return write();
    }
  });
  const values = { number: lost.length, names: listNames(lost) };
  if (lost.length > 0) notify(window, 'warning', { code: 'export-incomplete', values });
}

/** Shows a dialog if a check takes long. Its Cancel stops the job with that ticket. */
export async function whileChecking<Result>(
  { window }: Context,
  ticket: string,
  fileName: string,
  job: Promise<Result>,
): Promise<Result> {
  let isShown = false;
  const timer = setTimeout(() => {
    isShown = true;
    notify(window, 'transfer', { ticket, fileName, direction: 'check', step: 'replaying', percent: 0 });
  }, QUIET_MS);
  try {
    return await job;
  } finally {
    clearTimeout(timer);
    if (isShown) notify(window, 'transfer', null);
  }
}
