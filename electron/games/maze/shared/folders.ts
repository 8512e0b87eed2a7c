import { fdir } from 'fdir';

/** A listing stops here, so that a whole disk is not searched by mistake. */
export const MOST_FILES = 20_000;
const DEEPEST = 6;

/** The files in and under a folder, from that folder, in the order of their names. Hidden folders are left out. */
export async function filesUnder(folder: string, skipped: readonly string[] = []): Promise<string[]> {
  const files = await new fdir()
    .withRelativePaths()
    .withPathSeparator('/')
    .withMaxDepth(DEEPEST)
    .withMaxFiles(MOST_FILES)
    .exclude((name) => name.startsWith('.') || name === 'node_modules' || skipped.includes(name))
    .crawl(folder)
    .withPromise();
  return files.sort();
}
