import { readFile, stat } from 'node:fs/promises';
import { causeOf, Problem } from '../../../../games/core/problem';
import type { FloorPlan } from '../../../../games/maze/escape/rules/floor-plan';
import { looksLikeContestMaze, MAX_CONTEST_BYTES, readContestMaze } from '../../../../games/maze/files/contest-file';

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

export async function isContestFile(path: string): Promise<boolean> {
  if (/\.(ber|num)$/i.test(path)) return /\.num$/i.test(path);
  return bytesOf(path).then(looksLikeContestMaze, () => false);
}
