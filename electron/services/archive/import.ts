import Sqlite from 'better-sqlite3';
import { Problem } from '../../../games/core/problem';
import { keepChecksums } from '../../storage/database/checksums';
import { plainCause } from '../../storage/database/faults';
import { databasePath, LOCK_TIMEOUT_MS } from '../../storage/database/files';
import { readLineage, writeLineage } from '../../storage/database/lineage';
import type { Merged } from '../../contract/replies';
import { Queries } from '../../storage/queries/queries';
import { checkArchive, type CheckedArchive } from './check';
import { loadGameRecords } from './game-records';
import { merge } from './merge';
import { Progress, type Report } from './progress';
import { Cancellation } from './cancellation';
import { Staging } from './staging';

export interface ImportRequest {
  readonly path: string;
  /** The data folder. */
  readonly folder: string;
  readonly cancellation: SharedArrayBuffer;
}

function withConnection<Result>(folder: string, work: (connection: Sqlite.Database) => Result): Result {
  const connection = new Sqlite(databasePath(folder), { fileMustExist: true, timeout: LOCK_TIMEOUT_MS });
  try {
    connection.exec('PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA wal_autocheckpoint = 0');
    return work(connection);
  } finally {
    connection.close();
  }
}

/** Each attempt has its own connection, since a damaged database may have been replaced between two. */
function store(folder: string, archive: CheckedArchive, progress: Progress): Merged {
  return withConnection(folder, (connection) => {
    keepChecksums(connection);
    const transaction = connection.transaction(() => {
      const merged = merge(new Queries(connection), archive, progress);
      const lineage = readLineage(connection);
      writeLineage(connection, { ...lineage, changes: lineage.changes + 1 });
      progress.finish();
      return merged;
    });
    return transaction.immediate();
  });
}

/** The write-ahead log is now as large as the import, committed or not. Checkpointing here spares the main thread. */
function shrinkLog(folder: string, cancellation: Cancellation): void {
  try {
    withConnection(folder, (connection) => {
      connection.pragma('wal_checkpoint(PASSIVE)');
      connection.pragma('busy_timeout = 0');
      cancellation.ifUnlocked(() => connection.pragma('wal_checkpoint(TRUNCATE)'));
    });
  } catch {
    // Nothing is lost: the log is checkpointed later.
  }
}

/** Checks all of an archive, and then stores it in one transaction: whatever stops it, nothing has changed. */
export async function importArchive({ path, folder, cancellation }: ImportRequest, report: Report): Promise<Merged> {
  const progress = new Progress(new Cancellation(cancellation), report);
  const staging = new Staging();
  try {
    const archive = await checkArchive(path, await loadGameRecords(), staging, progress);
    try {
      return progress.cancellation.withLock(() => store(folder, archive, progress));
    } finally {
      shrinkLog(folder, progress.cancellation);
    }
  } catch (error) {
    throw error instanceof Sqlite.SqliteError ? new Problem('cannot-save', { cause: plainCause(error) }) : error;
  } finally {
    staging.close();
  }
}
