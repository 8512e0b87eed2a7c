import { basename, relative, sep } from 'node:path';
import { sha256 } from '../../../system/sha256';
import type { FolderRefusal } from '../shared/channels';
import { stampOf, walkFolder } from './map-file';

export const MOST_MAPS_IN_FOLDER = 2000;
const MOST_ENTRIES_IN_FOLDER = 200_000;
const MOST_ART_FILES = 20_000;
/** Of the folders, and of the pictures and sources. A change to any other comes in with the next one to these. */
const MOST_WATCHED = 3000;
/** Libraries bring pictures and source of their own. */
const LIBRARY = /(^|\/)(\.[^/]*|node_modules|[^/]*(mlx|minilibx)[^/]*|libft|glfw)\//i;
const ART = /\.(xpm|xpm42|png|c|h)$/i;

/** What a folder holds, found without opening any file. */
export interface FolderScan {
  readonly path: string;
  /** Its `.ber` files. */
  readonly files: readonly string[];
  /** Its pictures and its C source, by their names within it. */
  readonly art: readonly string[];
  /** Differs once any of those does. */
  readonly artStamp: string;
  /** By path, the stamps that differ once another scan would. */
  readonly stamps: ReadonlyMap<string, string>;
  readonly refusal?: FolderRefusal;
}

/** A path below a folder, spelt the same on every system. */
export function nameWithin(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

export async function scanFolder(path: string): Promise<FolderScan> {
  const stamps = new Map<string, string>();
  const artPaths: string[] = [];
  const walk = {
    entries: MOST_ENTRIES_IN_FOLDER,
    async onFolder(folder: string): Promise<void> {
      if (stamps.size < MOST_WATCHED && !LIBRARY.test(`${nameWithin(path, folder)}/`))
        stamps.set(folder, await stampOf(folder));
    },
    onOtherFile(file: string): void {
      if (artPaths.length < MOST_ART_FILES && ART.test(file) && !LIBRARY.test(nameWithin(path, file)))
        artPaths.push(file);
    },
  };
  const files = await walkFolder(path, walk);
  const artStamps = await Promise.all(artPaths.map(stampOf));
  artPaths.slice(0, MOST_WATCHED).forEach((file, index) => stamps.set(file, artStamps[index]!));
  const art = artPaths.map((file) => nameWithin(path, file));
  const scan = { path, files, art, artStamp: sha256(JSON.stringify([art, artStamps])), stamps };
  const refuse = (cause: FolderRefusal['cause'], limit?: number): FolderScan => ({
    ...scan,
    files: [],
    refusal: { folder: basename(path) || path, cause, ...(limit && { limit }) },
  });
  if (files[0] === path) return refuse('unreadable');
  if (walk.entries < 0) return refuse('tooManyFiles', MOST_ENTRIES_IN_FOLDER);
  if (files.length > MOST_MAPS_IN_FOLDER) return refuse('tooManyMaps', MOST_MAPS_IN_FOLDER);
  return files.length > 0 ? scan : refuse('empty');
}
