import { randomUUID } from 'node:crypto';
import { basename, join, sep } from 'node:path';
import { Problem } from '../../../../games/core/problem';
import type { Legend } from '../../../../games/so_long/ber/legend';
import type { Database } from '../../../storage/database/database';
import type { JobRunner } from '../../../services/jobs/runner';
import type { ImportResult } from '../shared/channels';
import { judge, noteUnwinnable, type Target } from './store-reading';
import { describeMap, legendSheet } from './library';
import { isFolder, stampOf } from '../reading/map-file';
import type { StoredFolder } from '../queries/folders';
import type { SoLongQueries } from '../queries/queries';

/** Limits a job's result, since the main thread blocks while it receives one. */
const GROUPS_PER_JOB = 250;

/** Stores the pictures that were found in a folder. */
type SkinWriter = (folderId: string) => void;
/** By the folder's path. */
type SkinWriters = ReadonlyMap<string | null, SkinWriter>;

function holds(folder: string, path: string): boolean {
  return path.startsWith(join(folder, sep));
}

/** A folder's files share one legend, and each loose file has its own. */
function groupByLegend(targets: readonly Target[]): Target[][] {
  const groups = new Map<StoredFolder | Target, Target[]>();
  for (const target of targets) {
    const key = target.folder ?? target;
    if (!groups.get(key)?.push(target)) groups.set(key, [target]);
  }
  return [...groups.values()];
}

/** A loose map that joins a folder brings along the letters that the folder does not know. */
function knownLegend(group: readonly Target[]): Legend {
  const loose = group.flatMap(({ entry }) => (entry?.folderId === null ? Object.entries(entry.legend) : []));
  return { ...Object.fromEntries(loose), ...group[0]!.folder?.legend };
}

/** Keeps the library in step with its files. Its tasks run one at a time, so that none writes stale data. */
export class MapImporter {
  onPathsChanged: () => void = () => undefined;
  readSkin: (path: string) => Promise<SkinWriter> = () => Promise.resolve(() => undefined);
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly queries: SoLongQueries,
    private readonly jobs: Pick<JobRunner, 'run'>,
    private readonly database: Pick<Database, 'durably'>,
  ) {}

  /** Every file that has an entry or a verdict. */
  paths(): string[] {
    return [...new Set([...this.queries.maps.sources(), ...this.queries.verdicts.all().map(({ path }) => path)])];
  }

  /** Takes files and folders. */
  async import(paths: readonly string[]): Promise<ImportResult> {
    const areFolders = await Promise.all(paths.map(isFolder));
    const only = (wanted: boolean): string[] => paths.filter((_path, index) => areFolders[index] === wanted);
    return this.changePaths(() => this.importNow(only(false), only(true)));
  }

  reload(id: string): Promise<ImportResult> {
    return this.inTurn(async () => {
      const entry = this.queries.maps.require(id);
      if (entry.source === null) throw new Problem('no-source');
      await this.read([{ ...this.targets([entry.source])[0]!, entry }], this.queries.verdicts.lastBatch() + 1);
      return { files: 1, lone: null, refusals: [] };
    });
  }

  reloadFolder(id: string): Promise<ImportResult> {
    return this.changePaths(() => {
      const { path } = this.queries.folders.require(id);
      if (path === null) throw new Problem('no-source');
      return this.importNow([], [path]);
    });
  }

  /** Reads again the files that have changed since they were judged. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const paths = this.paths();
      const judged = new Map(this.queries.verdicts.all().map(({ path, stamp }) => [path, stamp]));
      const stamps = await Promise.all(paths.map(stampOf));
      await this.read(this.targets(paths.filter((path, index) => judged.get(path) !== stamps[index])));
    });
  }

  /** `id` is a folder's or a loose map's. It needs no file: the maps are read again from their stored letters. */
  setLegend(id: string, chosen: Legend): Promise<void> {
    return this.inTurn(async () => {
      const { folders, maps, verdicts } = this.queries;
      const sheet = legendSheet(this.queries, id);
      const legend = { ...sheet.legend, ...chosen };
      const readings = await this.jobs.run('so_long.readLetters', { maps: sheet.maps, legend });
      const entries = sheet.maps.map((map) => maps.require(map.id));
      this.database.durably(() => {
        const folder = folders.find(id);
        if (folder) folders.put({ ...folder, legend });
        else maps.setLegend(id, legend);
        for (const [index, { report, unwinnable }] of readings.entries()) {
          const entry = entries[index]!;
          if (report.valid) maps.update(entry.id, { ...entry, text: report.rows.join('\n'), error: null });
          else maps.setError(entry.id, 'legend');
          if (unwinnable) noteUnwinnable(this.queries, report);
        }
      });
      // The files are read again to update their verdicts. One that the old legend refused may be valid under this one.
      const refused = verdicts.all().filter((file) => file.folderId === id && file.status === 'refused');
      await this.read(
        this.targets([...entries.flatMap(({ source }) => source ?? []), ...refused.map(({ path }) => path)]),
      );
    });
  }

  remove(id: string): Promise<void> {
    return this.discard(() => {
      const { maps, verdicts } = this.queries;
      const { source } = maps.require(id);
      maps.remove(id);
      const verdict = source !== null && !maps.fromFile(source) && verdicts.on(source);
      if (verdict) verdicts.remove(verdict.id);
    });
  }

  removeFolder(id: string): Promise<void> {
    return this.discard(() => {
      const { folders, maps } = this.queries;
      for (const map of maps.inFolder(folders.require(id).id)) maps.remove(map.id);
      folders.remove(id);
    });
  }

  forget(verdictId: string): Promise<void> {
    return this.discard(() => this.queries.verdicts.remove(verdictId));
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.lastTask.then(task);
    this.lastTask = result.catch(() => undefined);
    return result;
  }

  private changePaths<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.inTurn(task).finally(() => this.onPathsChanged());
  }

  private discard(work: () => void): Promise<void> {
    return this.changePaths(async () =>
      this.database.durably(() => {
        work();
        this.queries.folders.removeEmpty();
      }),
    );
  }

  private async importNow(loose: readonly string[], roots: readonly string[]): Promise<ImportResult> {
    const { maps, verdicts } = this.queries;
    const { folders, refusals } =
      roots.length > 0 ? await this.jobs.run('so_long.findMaps', roots) : { folders: [], refusals: [] };
    const isBelow = (path: string): boolean => folders.some((folder) => holds(folder.path, path));
    // Of the files that have gone from a folder, those with a map are judged again and the others forgotten.
    const paths = new Set([...loose, ...folders.flatMap(({ files }) => files), ...maps.sources().filter(isBelow)]);
    for (const { id, path } of verdicts.all()) if (isBelow(path) && !paths.has(path)) verdicts.remove(id);

    const newRoots = folders.map(({ path }) => path);
    const skins = new Map<string | null, SkinWriter>();
    for (const root of newRoots) skins.set(root, await this.readSkin(root));
    await this.read(this.targets([...paths], newRoots), verdicts.lastBatch() + 1, skins);
    this.queries.folders.removeEmpty();
    const entry = roots.length === 0 && paths.size === 1 ? maps.fromFile(loose[0]!) : undefined;
    return { files: paths.size, lone: entry?.error === null ? describeMap(this.queries, entry) : null, refusals };
  }

  /** A file belongs to the innermost imported folder that holds it. */
  private targets(paths: readonly string[], roots: readonly string[] = []): Target[] {
    const known = this.queries.folders.all();
    const added = roots
      .filter((root) => !known.some(({ path }) => path === root))
      .map((path) => ({ id: randomUUID(), name: basename(path) || path, path, legend: {} }));
    const folders = [...known, ...added].sort((one, other) => (other.path?.length ?? 0) - (one.path?.length ?? 0));
    return [...new Set(paths)].map((path) => ({
      path,
      folder: folders.find((folder) => folder.path !== null && holds(folder.path, path)),
      entry: this.queries.maps.fromFile(path),
    }));
  }

  private async read(targets: readonly Target[], batch?: number, skins?: SkinWriters): Promise<void> {
    const groups = groupByLegend(targets);
    while (groups.length > 0) groups.splice(0, await this.readFirst(groups.slice(0, GROUPS_PER_JOB), batch, skins));
  }

  /** Returns how many of the groups one job took. */
  private async readFirst(groups: readonly Target[][], batch?: number, skins?: SkinWriters): Promise<number> {
    const results = await this.jobs.run(
      'so_long.readMaps',
      groups.map((group) => ({ paths: group.map(({ path }) => path), legend: knownLegend(group) })),
    );
    const writes = results.flatMap(({ legend, files }, place) =>
      groups[place]!.map((target, index) => (): void => {
        if (target.folder && index === 0) {
          this.queries.folders.put({ ...target.folder, legend });
          skins?.get(target.folder.path)?.(target.folder.id);
        }
        judge(this.queries, target, files[index]!, legend, batch);
      }),
    );
    // A folder is one group, so after a crash it is there whole or not at all.
    await this.queries.sql.transactionInSlices(writes);
    return results.length;
  }
}
