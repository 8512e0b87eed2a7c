import { Problem } from '../../../../games/core/problem';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { openLetters } from '../../../../games/so_long/ber/letters';
import { isPiece } from '../../../../games/so_long/shared/pieces';
import type { Database } from '../../../storage/database/database';
import type { JobRunner } from '../../../services/jobs/runner';
import type { ImportResult } from '../shared/channels';
import { judge, noteUnwinnable, type Target } from './store-reading';
import { changesSince } from './file-watcher';
import { type Following, holds, importFolder, UNSCANNED, withGuesses } from './folder-import';
import { describeMap } from './library';
import { legendOf, mapsOf } from './project';
import type { FolderScan } from '../reading/folder-scan';
import { isFolder } from '../reading/map-file';
import type { StoredFolder } from '../queries/folders';
import type { SoLongQueries } from '../queries/queries';

/** Limits a job's result, since the main thread blocks while it receives one. */
const GROUPS_PER_JOB = 250;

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
  /** By a folder's path, the stamps of its last scan. */
  private readonly scanned = new Map<string, FolderScan['stamps']>();
  private lastTask: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly queries: SoLongQueries,
    private readonly jobs: Pick<JobRunner, 'run'>,
    private readonly database: Pick<Database, 'durably'>,
  ) {}

  /** By path, the stamps of all that the library follows. What has not been read yet has an empty one. */
  stamps(): Map<string, string> {
    return new Map([
      ...this.fileStamps(),
      ...this.queries.folders.all().flatMap((folder) => [...this.stampsOf(folder)]),
    ]);
  }

  /** Takes files and folders. */
  async import(paths: readonly string[], following: Following = {}): Promise<ImportResult> {
    const areFolders = await Promise.all(paths.map(isFolder));
    const only = (wanted: boolean): string[] => paths.filter((_path, index) => areFolders[index] === wanted);
    return this.changePaths(() => this.importNow(only(false), only(true), following));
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
      return this.importNow([], [path], {});
    });
  }

  /** Takes in what has changed on disk: the folders first, since a file that seems gone may have moved. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      for (const folder of this.queries.folders.all()) {
        if ((await changesSince(this.stampsOf(folder))).length > 0) await this.rescan(folder);
      }
      await this.read(this.targets((await changesSince(this.fileStamps())).map(([path]) => path)));
    });
  }

  /** Drops the player's choices for a folder or a loose map. The letters can be guessed only for a folder on disk. */
  guessAgain(id: string): Promise<void> {
    return this.inTurn(async () => {
      const { queries, jobs } = this;
      this.database.durably(() => {
        queries.skins.forgetChoices(id);
        queries.skins.guess(id, legendOf(queries, id));
      });
      const path = queries.folders.find(id)?.path;
      const scan = path ? await this.scan(path) : undefined;
      if (scan && !scan.refusal) await importFolder(queries, jobs, scan, { dropsLegend: true });
    });
  }

  /** `id` is a folder's or a loose map's. It needs no file: the maps are read again from their stored letters. */
  setLegend(id: string, chosen: Legend): Promise<void> {
    return this.inTurn(async () => {
      const { folders, maps, verdicts, skins } = this.queries;
      const earlier = legendOf(this.queries, id);
      const legend = { ...earlier, ...chosen };
      const entries = mapsOf(this.queries, id).filter(({ letters }) => letters && openLetters(letters).length > 0);
      const readings = await this.jobs.run('so_long.readLetters', {
        maps: entries.map(({ letters }) => letters!),
        legend,
      });
      this.database.durably(() => {
        const folder = folders.find(id);
        const scan = folder?.scan && {
          ...folder.scan,
          guessed: folder.scan.guessed.filter((letter) => !(letter in chosen)),
        };
        if (folder) folders.put({ ...folder, legend, scan });
        else maps.setLegend(id, legend);
        for (const [letter, meaning] of Object.entries(chosen)) {
          const before = earlier[letter];
          if (before && isPiece(before) && isPiece(meaning)) skins.passOn(id, before, meaning);
        }
        skins.guess(id, legend);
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

  private fileStamps(): Map<string, string> {
    const { maps, verdicts } = this.queries;
    return new Map([
      ...maps.sources().map((path) => [path, ''] as const),
      ...verdicts.all().map(({ path, stamp }) => [path, stamp] as const),
    ]);
  }

  private stampsOf({ path }: StoredFolder): FolderScan['stamps'] {
    return path === null ? new Map() : (this.scanned.get(path) ?? new Map([[path, '']]));
  }

  private async scan(path: string, ticket?: string): Promise<FolderScan> {
    const scan = await this.jobs.run('so_long.scanFolder', path, { ticket });
    this.scanned.set(path, scan.stamps);
    return scan;
  }

  private async rescan(folder: StoredFolder): Promise<void> {
    const scan = await this.scan(folder.path!);
    const isMissing = scan.refusal?.cause === 'unreadable';
    if (!scan.refusal) await importFolder(this.queries, this.jobs, scan, {});
    else if (isMissing !== (folder.scan?.isMissing ?? false))
      this.queries.folders.put({ ...folder, scan: { ...UNSCANNED, ...folder.scan, isMissing } });
  }

  /** A part of a project that has no pictures of its own, such as its `maps`, stands for the project. */
  private async scanProject(path: string, ticket?: string): Promise<FolderScan> {
    const { folders, skins } = this.queries;
    const scan = await this.scan(path, ticket);
    const known = folders.all();
    const outer = known.find((folder) => holds(folder, path) && skins.hasPictures(folder.id));
    const isPart = outer && scan.art.length === 0 && !scan.refusal && !known.some((folder) => folder.path === path);
    return isPart ? this.scan(outer.path!, ticket) : scan;
  }

  private async importNow(
    loose: readonly string[],
    roots: readonly string[],
    following: Following,
  ): Promise<ImportResult> {
    const { queries } = this;
    const { maps, folders, verdicts, skins } = queries;
    const batch = verdicts.lastBatch() + 1;
    const [scans, ids]: [FolderScan[], string[]] = [[], []];
    for (const root of roots) {
      following.onProgress?.(root, 0);
      const scan = await this.scanProject(root, following.ticket);
      scans.push(scan);
      if (!scan.refusal) ids.push(await importFolder(queries, this.jobs, scan, { ...following, batch }));
    }
    const paths = new Set([...loose, ...scans.flatMap(({ files }) => files)]);
    await this.read(this.targets([...paths].filter((path) => verdicts.on(path)?.batch !== batch)), batch);
    folders.removeEmpty();
    const entry = roots.length === 0 && paths.size === 1 ? maps.fromFile(loose[0]!) : undefined;
    const [id] = ids.length === 1 && loose.length === 0 ? ids : [];
    return {
      files: paths.size,
      lone: entry?.error === null ? describeMap(queries, entry) : null,
      ...(id && skins.hasPictures(id) && maps.entries(id, '', 0, 1).length > 0 && { project: id }),
      refusals: scans.flatMap(({ refusal }) => refusal ?? []),
    };
  }

  /** A file belongs to the innermost imported folder that holds it. */
  private targets(paths: readonly string[]): Target[] {
    const folders = this.queries.folders
      .all()
      .sort((one, other) => (other.path?.length ?? 0) - (one.path?.length ?? 0));
    return [...new Set(paths)].map((path) => {
      const entry = this.queries.maps.fromFile(path);
      const folder = folders.find((one) => holds(one, path)) ?? folders.find(({ id }) => id === entry?.folderId);
      return { path, folder, entry };
    });
  }

  private async read(targets: readonly Target[], batch?: number): Promise<void> {
    const groups = groupByLegend(targets);
    while (groups.length > 0) groups.splice(0, await this.readFirst(groups.slice(0, GROUPS_PER_JOB), batch));
  }

  /** Returns how many of the groups one job took. */
  private async readFirst(groups: readonly Target[][], batch?: number): Promise<number> {
    const { folders, skins } = this.queries;
    const results = await this.jobs.run(
      'so_long.readMaps',
      groups.map((group) => ({
        paths: group.map(({ path }) => path),
        legend: knownLegend(group),
        clues: group[0]!.folder?.scan?.clues,
      })),
    );
    const writes = results.flatMap(({ legend, files }, place) =>
      groups[place]!.map((target, index) => (): void => {
        const { folder } = target;
        if (folder && index === 0 && Object.keys(legend).some((letter) => !(letter in folder.legend))) {
          folders.put(withGuesses(folder, legend));
          skins.guess(folder.id, legend);
        }
        judge(this.queries, target, files[index]!, legend, batch);
      }),
    );
    await this.queries.sql.transactionInSlices(writes);
    return results.length;
  }
}
