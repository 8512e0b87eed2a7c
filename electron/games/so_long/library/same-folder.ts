import { basename, join } from 'node:path';
import { completeLegend } from '../../../../games/so_long/ber/legend';
import type { StoredFolder } from '../queries/folders';
import type { StoredMap } from '../queries/maps';
import type { SoLongQueries } from '../queries/queries';
import { type FolderScan, nameWithin } from '../reading/folder-scan';
import { isFolder, readMapFile } from '../reading/map-file';

/** How many of a folder's maps are compared with files. */
const SAMPLE = 12;

/** A map's tiles as its file has them, whatever the legend. */
export function writtenOf({ letters, text }: Pick<StoredMap, 'letters' | 'text'>): string {
  return letters?.written.join('\n') ?? text;
}

/** One map in common says little by itself, since many students keep the subject's example. */
function isSameFolder(matches: number, maps: number, hasSameName: boolean): boolean {
  return 2 * matches > maps && (hasSameName || matches > 1);
}

/** The stored folder that a scanned one is a copy of: one that came in an archive, or that is no longer at its path. */
export async function earlierCopyOf(
  { folders, maps }: SoLongQueries,
  scan: FolderScan,
): Promise<StoredFolder | undefined> {
  const names = new Set(scan.files.map((file) => nameWithin(scan.path, file)));
  for (const folder of folders.all()) {
    if (folder.path !== null && (await isFolder(folder.path))) continue;
    const sample = maps.inFolder(folder.id).slice(0, SAMPLE);
    let matches = 0;
    for (const { name, letters, text } of sample.filter((map) => names.has(map.name))) {
      const legend = completeLegend(letters?.written ?? [], { ...folder.legend, ...letters?.own });
      const { rows } = await readMapFile(join(scan.path, name), { legend: letters ? legend : undefined });
      if (rows.join('\n') === text) matches++;
    }
    if (isSameFolder(matches, sample.length, folder.name === basename(scan.path))) return folder;
  }
  return undefined;
}

interface ArchivedMap {
  readonly name: string;
  readonly level: number;
  readonly folder?: string;
  readonly letters?: { readonly written: string };
}

/** For each of an archive's folders that was also imported here from disk, the id that it has here. */
export function sameFoldersHere(
  { folders, maps }: SoLongQueries,
  archived: Iterable<{ readonly id: string; readonly name: string }>,
  archivedMaps: Iterable<ArchivedMap>,
  textAt: (level: number) => string,
): Map<string, string> {
  const theirs = [...archived];
  const ids = new Set(theirs.map(({ id }) => id));
  const onDisk = folders.all().filter(({ id, path }) => path !== null && !ids.has(id));
  const samples = new Map(theirs.filter(({ id }) => !folders.find(id)).map(({ id }) => [id, [] as ArchivedMap[]]));
  for (const map of onDisk.length > 0 ? archivedMaps : []) {
    const sample = samples.get(map.folder ?? '');
    if (sample && sample.length < SAMPLE) sample.push(map);
  }
  const found = new Map<string, string>();
  for (const { id, name } of theirs) {
    const sample = samples.get(id) ?? [];
    const isIn = (folderId: string, map: ArchivedMap): boolean => {
      const here = maps.named(folderId, map.name);
      return here !== undefined && writtenOf(here) === (map.letters?.written ?? textAt(map.level));
    };
    const same = onDisk.find(
      (folder) =>
        folder.name === name && isSameFolder(sample.filter((map) => isIn(folder.id, map)).length, sample.length, true),
    );
    if (same) found.set(id, same.id);
  }
  return found;
}
