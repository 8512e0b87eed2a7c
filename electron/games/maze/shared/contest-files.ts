import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, Problem } from '../../../../games/core/problem';
import type { FloorPlan } from '../../../../games/maze/escape/rules/floor-plan';
import { looksLikeContestMaze, MAX_CONTEST_BYTES, readContestMaze } from '../../../../games/maze/files/contest-file';
import { filesUnder, MOST_FILES } from './folders';

async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    // Looks before opening, because opening a pipe would wait for a writer.
    const stats = await stat(path);
    if (!stats.isFile()) throw new Problem('file-not-regular');
    if (stats.size > MAX_CONTEST_BYTES) throw new Problem('file-too-large', { limit: MAX_CONTEST_BYTES >> 20 });
    return await readFile(path);
  } catch (error) {
    throw error instanceof Problem ? error : new Problem('file-unreadable', { cause: causeOf(error) });
  }
}

/** Throws a Problem that says why a file is no contest maze. */
export async function readContestFile(path: string): Promise<FloorPlan> {
  return readContestMaze(await bytesOf(path));
}

async function isContestFile(path: string): Promise<boolean> {
  if (/\.(ber|num)$/i.test(path)) return /\.num$/i.test(path);
  return bytesOf(path).then(looksLikeContestMaze, () => false);
}

function isFolder(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isDirectory(),
    () => false,
  );
}

async function contestFilesIn(folder: string, names: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const name of names.filter((candidate) => /\.(txt|map|num)$/i.test(candidate))) {
    if (await isContestFile(join(folder, name))) files.push(join(folder, name));
  }
  return files;
}

/** A file stands for itself, and a folder for the contest mazes in and under it. Throws if a folder has none. */
export async function contestFilesAt(path: string): Promise<string[]> {
  if (!(await isFolder(path))) return [path];
  const names = await filesUnder(path);
  if (names.length >= MOST_FILES) throw new Problem('contest-large-folder', { most: MOST_FILES });
  const files = await contestFilesIn(path, names);
  if (files.length === 0) throw new Problem('contest-empty-folder');
  return files;
}

/** A folder that also has So Long maps is So Long's. */
export async function holdsContestMazes(path: string): Promise<boolean> {
  if (!(await isFolder(path))) return isContestFile(path);
  const names = await filesUnder(path);
  return !names.some((name) => /\.ber$/i.test(name)) && (await contestFilesIn(path, names)).length > 0;
}
