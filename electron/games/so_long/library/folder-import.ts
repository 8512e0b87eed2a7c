import { randomUUID } from 'node:crypto';
import { basename, join, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { LetterClues } from '../../../../games/so_long/ber/guess-legend';
import type { Legend, Meaning } from '../../../../games/so_long/ber/legend';
import type { JobRunner } from '../../../services/jobs/runner';
import type { LastScan, StoredFolder } from '../queries/folders';
import type { StoredMap } from '../queries/maps';
import type { SoLongQueries } from '../queries/queries';
import { type FolderScan, nameWithin } from '../reading/folder-scan';
import type { FileReading } from '../reading/reading-jobs';
import { earlierCopyOf, writtenOf } from './same-folder';
import { judge, nameOf, type Target } from './store-reading';

/** Lets the player follow an import, and cancel it. */
export interface Following {
  readonly ticket?: string;
  readonly onProgress?: (folder: string, share: number) => void;
}

interface FolderImport extends Following {
  /** The import's number. An automatic one has none, and reads only what is new. */
  readonly batch?: number;
  /** Guesses every letter anew, also those that the player set. */
  readonly dropsLegend?: boolean;
}

/** How far an import has come when its pictures begin to be read, and its maps. */
const PROGRESS = { art: 0.1, maps: 0.7 };
export const UNSCANNED: LastScan = { names: [], artStamp: '', clues: {}, guessed: [], isMissing: false };

export function holds({ path: folder }: Pick<StoredFolder, 'path'>, path: string | null): boolean {
  return folder !== null && path !== null && path.startsWith(join(folder, sep));
}

/** The folder with letters added to its legend, which count as guessed. */
export function withGuesses(folder: StoredFolder, legend: Legend): StoredFolder {
  const { scan } = folder;
  const added = Object.keys(legend).filter((letter) => !(letter in folder.legend));
  return { ...folder, legend, ...(scan && { scan: { ...scan, guessed: [...new Set([...scan.guessed, ...added])] } }) };
}

/** What the folders and the loose maps that become one know of its letters. A guess gives way to the source. */
function mergedLegend(
  folders: readonly StoredFolder[],
  loose: readonly StoredMap[],
  clues: LetterClues,
): Pick<StoredFolder, 'legend'> & Pick<LastScan, 'guessed'> {
  const letters = new Map<string, { meaning: Meaning; isGuess: boolean }>();
  for (const { legend } of loose) {
    for (const [letter, meaning] of Object.entries(legend)) letters.set(letter, { meaning, isGuess: true });
  }
  for (const { legend, scan } of folders) {
    for (const [letter, meaning] of Object.entries(legend))
      letters.set(letter, { meaning, isGuess: scan?.guessed.includes(letter) ?? false });
  }
  const kept = [...letters].filter(
    ([letter, { meaning, isGuess }]) => !isGuess || (clues[letter]?.meanings.includes(meaning) ?? true),
  );
  return {
    legend: Object.fromEntries(kept.map(([letter, { meaning }]) => [letter, meaning])),
    guessed: kept.flatMap(([letter, { isGuess }]) => (isGuess ? [letter] : [])),
  };
}

/** Gives a file that has no entry the one that lost its file: that of its name after the folder moved, or of its tiles. */
function relink(targets: readonly Target[], readings: readonly FileReading[], orphans: readonly StoredMap[]): Target[] {
  const free = new Set(orphans);
  const claim = (target: Target, fits: (orphan: StoredMap) => boolean): Target => {
    const entry = target.entry ?? [...free].find(fits);
    if (entry && !target.entry) free.delete(entry);
    return { ...target, entry };
  };
  const tiles = new Map(orphans.map((orphan) => [orphan, writtenOf(orphan)]));
  const written = readings.map(
    ({ letters, report }) => report.valid && writtenOf({ letters, text: report.rows.join('\n') }),
  );
  return targets
    .map((target, index) => {
      const name = nameOf(target);
      // One from an archive may have been edited here, so its name alone is not enough.
      return claim(
        target,
        (orphan) => orphan.name === name && (orphan.source !== null || tiles.get(orphan) === written[index]),
      );
    })
    .map((target, index) => claim(target, (orphan) => tiles.get(orphan) === written[index]));
}

/**
 * Stores a scanned folder with its maps, legend and skin, in one transaction, and returns its id. The files of a project
 * inside it that was imported by itself are left to that one.
 */
export async function importFolder(
  queries: SoLongQueries,
  jobs: Pick<JobRunner, 'run'>,
  scan: FolderScan,
  { batch, dropsLegend, ticket, onProgress }: FolderImport,
): Promise<string> {
  const { folders, maps, verdicts, skins } = queries;
  const { path } = scan;
  const isAsked = batch !== undefined;
  const known = folders.all();
  const name = basename(path) || path;
  const before = known.find((folder) => folder.path === path) ??
    (await earlierCopyOf(queries, scan)) ?? { id: randomUUID(), name, path, legend: {} };
  const { id } = before;
  const inner = known.filter((folder) => folder.id !== id && holds(scan, folder.path));
  // A `maps` folder that was imported first becomes part of its project.
  const absorbed = inner.filter((folder) => isAsked && !skins.hasPictures(folder.id));
  const isOwn = (file: string): boolean => !inner.some((folder) => !absorbed.includes(folder) && holds(folder, file));
  const files = scan.files.filter(isOwn);

  const onShare = (share: unknown): void =>
    onProgress?.(path, PROGRESS.art + Number(share) * (PROGRESS.maps - PROGRESS.art));
  onShare(0);
  const readsArt = isAsked || scan.artStamp !== before.scan?.artStamp;
  const art = readsArt
    ? await jobs.run('so_long.readArt', { path, art: scan.art }, { ticket, onProgress: onShare })
    : undefined;
  const clues = art?.letters ?? before.scan?.clues ?? {};

  const members = [...absorbed, before].flatMap((folder) => maps.inFolder(folder.id));
  const present = new Set(scan.files);
  const orphans = members.filter(({ source }) => source === null || !present.has(source));
  const entries = new Map(files.map((file) => [file, maps.fromFile(file)]));
  const loose = [...entries.values()].flatMap((entry) => (isAsked && entry?.folderId === null ? [entry] : []));
  const { legend, guessed } = dropsLegend
    ? { legend: {}, guessed: [] }
    : mergedLegend([...absorbed, before], loose, clues);
  const names = scan.files.map((file) => nameWithin(path, file));
  const folder = { id, name, path, legend, scan: { names, artStamp: scan.artStamp, clues, guessed, isMissing: false } };
  if (!isAsked && isDeepStrictEqual(folder, before)) return id;

  const seen = new Set(before.scan?.names ?? names);
  const hasOtherLegend = dropsLegend || !isDeepStrictEqual(legend, before.legend);
  const wanted = files.filter(
    (file) => isAsked || !seen.has(nameWithin(path, file)) || (hasOtherLegend && verdicts.on(file)),
  );
  const gone = orphans.flatMap((entry) => (entry.source === null ? [] : [{ path: entry.source, folder, entry }]));
  const targets = [...wanted.map((file) => ({ path: file, folder, entry: entries.get(file) })), ...gone];
  onShare(1);
  const [read] = await jobs.run('so_long.readMaps', [{ paths: targets.map((target) => target.path), legend, clues }], {
    ticket,
  });
  onProgress?.(path, 1);

  const linked = relink(targets.slice(0, wanted.length), read!.files, orphans);
  const relinked = new Set(linked.map(({ entry }) => entry));
  const judged = [...linked, ...gone].flatMap((target, index) =>
    index >= linked.length && relinked.has(target.entry) ? [] : [{ target, reading: read!.files[index]! }],
  );
  const kept = new Set([...scan.files, ...judged.map(({ target }) => target.path)]);
  await queries.sql.transactionInSlices([
    () => folders.put(withGuesses(folder, read!.legend)),
    ...verdicts
      .all()
      .flatMap((file) => (file.folderId === id && !kept.has(file.path) ? [() => verdicts.remove(file.id)] : [])),
    ...judged.map(
      ({ target, reading }) =>
        () =>
          judge(queries, target, reading, read!.legend, batch),
    ),
    ...absorbed.map((other) => () => {
      for (const map of maps.inFolder(other.id)) maps.moveTo(id, map.id, map.name);
      folders.remove(other.id);
    }),
    ...(art?.pictures ?? []).map((picture) => () => skins.put(id, picture, { isScanned: true })),
    () =>
      art &&
      skins.keepOnly(
        id,
        art.pictures.map((picture) => picture.name),
      ),
    () => skins.guess(id, read!.legend),
  ]);
  return id;
}
