import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Problem } from '../../../games/core/problem';
import type { MapReport } from '../../../games/so_long/tools/ber/ber';
import type { JobRunner } from '../../jobs/runner';
import type { ImportVerdict } from './channels';
import { BUNDLED_MAPS, describeMap } from './library';
import type { MapContent, StoredMap } from './queries/maps';
import type { SoLongQueries } from './queries/queries';

interface Attempt {
  readonly path: string;
  /** The id of the entry that is being reloaded. */
  readonly replaces?: string;
}

interface LibraryChange {
  readonly status: ImportVerdict['status'];
  readonly map: StoredMap;
}

/** Puts a valid map in the library, where each level has one entry. */
export function addToLibrary(
  queries: SoLongQueries,
  name: string,
  content: MapContent,
  replaces?: string,
): LibraryChange {
  return queries.sql.transaction(() => {
    const twin = queries.maps.withText(content.text);
    if (replaces !== undefined && twin?.id !== replaces) {
      if (!twin) return { status: 'replaced', map: queries.maps.update(replaces, content) };
      queries.levels.markSuperseded(queries.maps.require(replaces).hash);
      queries.maps.remove(replaces);
    }
    if (twin) return { status: 'known', map: content.source === null ? twin : queries.maps.update(twin.id, content) };
    const bundled = BUNDLED_MAPS.find((map) => map.text === content.text);
    return bundled ? { status: 'known', map: bundled } : { status: 'added', map: queries.maps.add(name, content) };
  });
}

export class MapImporter {
  /** Files that may be tried again with their enemies as floor, by ticket. */
  private readonly retries = new Map<string, Attempt>();

  constructor(
    private readonly queries: SoLongQueries,
    private readonly jobs: JobRunner,
  ) {}

  async importFiles(paths: readonly string[]): Promise<ImportVerdict[]> {
    if (paths.length === 0) return [];
    const reports = await this.jobs.run('so_long.readMaps', { paths, enemiesAsFloor: false });
    const verdicts: ImportVerdict[] = [];
    for (const [index, path] of paths.entries()) {
      verdicts.push(this.judge({ path }, reports[index]!));
      await setImmediate();
    }
    return verdicts;
  }

  async retryWithEnemiesAsFloor(ticket: string): Promise<ImportVerdict> {
    const attempt = this.retries.get(ticket);
    if (!attempt) throw new Problem('no-such-map');
    return { ...(await this.attempt(attempt, true)), ticket };
  }

  /** A file that has gone, or gone bad, leaves the entry as it was. */
  async reload(id: string): Promise<ImportVerdict> {
    const { source, notes } = this.queries.maps.require(id);
    if (source === null) throw new Problem('no-source');
    const hadEnemies = notes.some((note) => note.code === 'enemies');
    return this.attempt({ path: source, replaces: id }, hadEnemies);
  }

  private async attempt(attempt: Attempt, enemiesAsFloor: boolean): Promise<ImportVerdict> {
    const [report] = await this.jobs.run('so_long.readMaps', { paths: [attempt.path], enemiesAsFloor });
    return this.judge(attempt, report!);
  }

  private judge({ path, replaces }: Attempt, report: MapReport): ImportVerdict {
    const verdict = { ticket: randomUUID(), fileName: basename(path), report };
    if (report.enemies.length > 0) this.retries.set(verdict.ticket, { path, replaces });
    if (!report.valid) return { ...verdict, status: 'refused', map: null };
    const content = { text: report.rows.join('\n'), source: path, notes: report.notes };
    const { status, map } = addToLibrary(this.queries, verdict.fileName, content, replaces);
    return { ...verdict, status, map: describeMap(this.queries, map) };
  }
}
