import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Problem } from '../../../games/core/problem';
import type { MapReport } from '../../../games/so_long/tools/ber/report';
import type { JobRunner } from '../../jobs/runner';
import type { ImportVerdict } from './channels';
import { describeMap } from './library';
import type { SoLongQueries } from './queries/queries';

interface Attempt {
  readonly path: string;
  /** The id of the entry that is being reloaded. */
  readonly replaces?: string;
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
    const { maps } = this.queries;
    // A file has one entry, whatever it holds. Another file with the same tiles has its own, and shares the board.
    const entry = replaces === undefined ? maps.fromFile(path) : maps.require(replaces);
    const status = !entry ? 'added' : entry.text === content.text ? 'known' : 'replaced';
    const map = entry ? maps.update(entry.id, content) : maps.add(verdict.fileName, content);
    return { ...verdict, status, map: describeMap(this.queries, map) };
  }
}
