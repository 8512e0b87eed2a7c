import Sqlite from 'better-sqlite3';
import type { FileHandle } from 'node:fs/promises';
import { Problem } from '../../../games/core/problem';
import { hasDamagedRow } from '../../storage/database/checksums';
import { isCorruption, plainCause } from '../../storage/database/faults';
import { LOCK_TIMEOUT_MS } from '../../storage/database/files';
import { type ArchiveEntry, writeArchive } from '../../formats/archive';
import { type CsvRun, encodeCsv } from '../../formats/csv';
import { Queries } from '../../storage/queries/queries';
import { writeWhole } from '../../system/write-whole';
import { LevelList, loadGameRecords } from './game-records';
import { gather } from './gather';
import { Pace, type Report } from './pace';
import { Reins } from './reins';

export interface ExportRequest {
  /** The database's file, or the bytes of one that is in memory. */
  readonly source: string | Uint8Array;
  readonly path: string;
  readonly format: 'arcade' | 'csv';
  readonly reins: SharedArrayBuffer;
}

type Writer = (file: FileHandle, queries: Queries, levels: LevelList, pace: Pace) => Promise<void>;

const WRITERS: Readonly<Record<ExportRequest['format'], Writer>> = {
  async arcade(file, queries, levels, pace) {
    const records = await loadGameRecords();
    // These two take nearly all of the time.
    const advance = pace.counter('writing', queries.sql.count('levels') + queries.sql.count('runs'));
    function* entries(): Generator<ArchiveEntry> {
      for (const entry of gather(queries, records, levels)) {
        if (entry[0] === 'levels' || entry[0] === 'runs') advance();
        else pace.reins.heed();
        yield entry;
      }
    }
    await writeArchive(file, entries());
  },

  async csv(file, queries, _levels, pace) {
    const advance = pace.counter('writing', queries.sql.count('runs'));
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
export async function exportData({ source, path, format, reins }: ExportRequest, report: Report): Promise<string[]> {
  const pace = new Pace(new Reins(reins), report);
  const queries = openSource(source);
  const levels = new LevelList(queries);
  try {
    queries.sql.connection.exec('BEGIN');
    await writeWhole(path, async (file) => {
      try {
        if (hasDamagedRow(queries.sql.connection, () => pace.reins.heed())) throw new Problem('database-damaged');
        await WRITERS[format](file, queries, levels, pace);
      } catch (error) {
        throw isCorruption(error) ? new Problem('database-damaged') : error;
      }
      pace.finish();
    });
    return levels.lost;
  } finally {
    queries.close();
  }
}
