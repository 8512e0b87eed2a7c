import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { SourceFile } from '../../../../../games/maze/lab/proposal';
import { sha256 } from '../../../../system/sha256';
import { filesUnder } from '../../shared/folders';

const SOURCE =
  /(\.(c|cc|cpp|cxx|h|hpp|ino|java|kt|py|[cm]?js|ts|go|rs|rb|cs|zig|lua)|(^|\/)(Makefile|CMakeLists\.txt))$/;
const OUTPUT_FOLDERS = ['build', 'dist', 'target', 'out', 'venv', '__pycache__'];
const MOST_SOURCES = 200;
const LARGEST_SOURCE = 1 << 20;

async function textOf(path: string): Promise<string> {
  const stats = await stat(path);
  return stats.isFile() && stats.size <= LARGEST_SOURCE ? readFile(path, 'utf8') : '';
}

/** A bot's source files, those nearest the top of its folder first. One that cannot be read is empty. */
export async function readSources(folder: string): Promise<SourceFile[]> {
  const depth = (path: string): number => path.split('/').length;
  const paths = (await filesUnder(folder, OUTPUT_FOLDERS))
    .filter((path) => SOURCE.test(path) && !/(^|\/)\./.test(path))
    .sort((one, other) => depth(one) - depth(other))
    .slice(0, MOST_SOURCES);
  return Promise.all(paths.map(async (path) => ({ path, text: await textOf(join(folder, path)).catch(() => '') })));
}

/** It goes by their content, so that a build which writes a source file does not set off the next build. */
export async function hashSources(folder: string): Promise<string> {
  return sha256(JSON.stringify(await readSources(folder)));
}
