import Sqlite from 'better-sqlite3';
import type { FileHandle } from 'node:fs/promises';
import { Problem } from '../../../games/core/problem';
import { hasDamagedRow } from '../../storage/database/checksums';
import { isCorruption, plainCause } from '../../storage/database/faults';
import { LOCK_TIMEOUT_MS } from '../../storage/database/files';
import { type ArchiveEntry, writeArchive } from '../../formats/archive';
import { type CsvRun, encodeCsv } from '../../formats/csv';
import { Queries } from '../../storage/queries/queries';
import { writeAtomically } from '../../system/write-atomically';
import { LevelList, loadGameRecords } from './game-records';
import { gather } from './gather';
import { Progress, type Report } from './progress';
import { Cancellation } from './cancellation';

export interface ExportRequest {
  /** The database's file, or the bytes of one that is in memory. */
  readonly source: string | Uint8Array;
  readonly path: string;
  readonly format: 'arcade' | 'csv';
  readonly cancellation: SharedArrayBuffer;
}

type Writer = (file: FileHandle, queries: Queries, levels: LevelList, progress: Progress) => Promise<void>;

const WRITERS: Readonly<Record<ExportRequest['format'], Writer>> = {
  async arcade(file, queries, levels, progress) {
    const records = await loadGameRecords();
    // These two take nearly all of the time.
    const advance = progress.counter('writing', queries.sql.count('levels') + queries.sql.count('runs'));
    function* entries(): Generator<ArchiveEntry> {
      for (const entry of gather(queries, records, levels)) {
        if (entry[0] === 'levels' || entry[0] === 'runs') advance();
        else progress.cancellation.throwIfStopped();
        yield entry;
      }
    }
    await writeArchive(file, entries());
  },

  async csv(file, queries, _levels, progress) {
    const advance = progress.counter('writing', queries.sql.count('runs'));
    const runs = Array.from(queries.runs.each(), ({ run: { inputs: _inputs, ...run } }): CsvRun => {
      advance();
      return run;
    });
    await file.writeFile(encodeCsv({ runs }));
  },
};

function openSource(source: ExportRequest['source']): Queries {
  try {
    const options = { readonly: true, timeout: LOCK_TIMEOUT_MS };
    return new Queries(new Sqlite(typeof source === 'string' ? source : Buffer.from(source), options));
  } catch (error) {
    throw new Problem('cannot-save', { cause: plainCause(error) });
  }
}

/**
 * Writes the data as it stood at one moment. Returns the level's title for each item that was left out because that
 * level is damaged. Throws `database-damaged`, and writes nothing, if the database needs repair first.
 */
export async function exportData(
  { source, path, format, cancellation }: ExportRequest,
  report: Report,
): Promise<string[]> {
  const progress = new Progress(new Cancellation(cancellation), report);
  const queries = openSource(source);
  const levels = new LevelList(queries);
  try {
    queries.sql.connection.exec('BEGIN');
    await writeAtomically(path, async (file) => {
      try {
        if (hasDamagedRow(queries.sql.connection, () => progress.cancellation.throwIfStopped()))
          throw new Problem('database-damaged');
        await WRITERS[format](file, queries, levels, progress);
      } catch (error) {
        throw isCorruption(error) ? new Problem('database-damaged') : error;
      }
      progress.finish();
    });
    return levels.lost;
  } finally {
    queries.close();
  }
}
