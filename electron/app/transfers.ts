import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { ExportRequest } from '../archive/export';
import { Reins } from '../archive/reins';
import type { Merged, Transfer, TransferProgress } from '../ipc/replies';
import type { JobOptions } from '../jobs/runner';
import type { Context } from './context';
import { notify } from './window';

/** One at a time, since the window shows one and the database takes one writer. */
let queue: Promise<unknown> = Promise.resolve();

/** A drop or a command line brings no ticket, so the window is given one with each notice. */
function transfer<Result>(
  { window, jobs }: Context,
  direction: Transfer['direction'],
  path: string,
  work: (reins: Reins, options: JobOptions) => Promise<Result>,
): Promise<Result> {
  const ticket = randomUUID();
  const show = (progress: TransferProgress): void =>
    notify(window, 'transfer', { ...progress, ticket, direction, fileName: basename(path) });
  const attended = async (signal: AbortSignal): Promise<Result> => {
    const reins = new Reins();
    signal.addEventListener('abort', () => reins.cancel());
    show({ step: direction === 'import' ? 'reading' : 'writing', percent: 0 });
    try {
      // Its reins stop it, and quitting waits until it has tidied up.
      return await work(reins, { essential: true, onProgress: (progress) => show(progress as TransferProgress) });
    } finally {
      notify(window, 'transfer', null);
    }
  };
  const result = queue.then(() => jobs.attend(ticket, attended));
  queue = result.catch(() => undefined);
  return result;
}

export function importFrom(context: Context, path: string): Promise<Merged> {
  const { database, jobs } = context;
  return transfer(context, 'import', path, (reins, options) =>
    database.lend(
      () => jobs.run('importArchive', { path, folder: database.folder, reins: reins.shared }, options),
      () => reins.makeWay(),
    ),
  );
}

export async function exportTo(context: Context, path: string, format: ExportRequest['format']): Promise<void> {
  const { window, database, jobs } = context;
  const lost = await transfer(context, 'export', path, (reins, options) =>
    jobs.run('exportData', { source: database.source(), path, format, reins: reins.shared }, options),
  );
  if (lost > 0) notify(window, 'warning', { code: 'export-incomplete', values: { number: lost } });
}
