import { open, stat } from 'node:fs/promises';
import { ARCHIVE } from './archive';
import { REPLAY } from './replay';

const KINDS = [
  { kind: 'replay', start: `${REPLAY.magic} `, ending: '.replay' },
  { kind: 'archive', start: `${ARCHIVE.magic} `, ending: '.arcade' },
] as const;

export interface SealedFile {
  readonly path: string;
  readonly kind: (typeof KINDS)[number]['kind'];
}

/** Empty for a file that cannot be read. Its reader will say why. */
async function firstBytes(path: string): Promise<string> {
  try {
    // Opening a pipe would wait for a writer.
    if (!(await stat(path)).isFile()) return '';
    const file = await open(path);
    const { buffer } = await file.read(Buffer.alloc(32)).finally(() => file.close());
    return buffer.toString('latin1');
  } catch {
    return '';
  }
}

/** Tells files apart by their content, or else by their ending. The others are for the games. */
export async function sortFiles(paths: readonly string[]): Promise<{ others: string[]; sealed: SealedFile[] }> {
  const others: string[] = [];
  const sealed: SealedFile[] = [];
  for (const path of paths) {
    const bytes = await firstBytes(path);
    const found =
      KINDS.find(({ start }) => bytes.startsWith(start)) ??
      KINDS.find(({ ending }) => path.toLowerCase().endsWith(ending));
    if (found) sealed.push({ path, kind: found.kind });
    else others.push(path);
  }
  return { others, sealed };
}
