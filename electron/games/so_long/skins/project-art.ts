import { readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { LetterClues } from '../../../../games/so_long/ber/guess-legend';
import { parseCut } from '../../../../games/so_long/shared/skin-slots';
import { readSource, type Source } from '../../../../games/so_long/skins/c-source';
import { guessSkin } from '../../../../games/so_long/skins/guess';
import { cluesToLetters } from '../../../../games/so_long/skins/letter-clues';
import { cluesToPictures, colourKeys, NO_CLUES, type SourceClues } from '../../../../games/so_long/skins/picture-clues';
import { clearColourKey } from '../../../../games/so_long/skins/pixels';
import { PictureFault } from '../../../../games/so_long/skins/xpm';
import type { FolderScan } from '../reading/folder-scan';
import type { SkinPicture } from '../shared/skin-channels';
import { decodePicture, encodePng, MAX_SKIN_BYTES } from './picture-files';

const MAX_FILE_MIB = 4;
export const MAX_PICTURES = 300;
/** The most that one project's pictures may take to decode. */
const MAX_PIXELS = 8_000_000;
const MAX_SOURCE_BYTES = { file: 256 << 10, all: 2 << 20 };

export interface ProjectArt {
  readonly pictures: readonly SkinPicture[];
  /** Whether a limit on their number or size left some unread. */
  readonly overflowed: boolean;
  readonly letters: LetterClues;
}

const isSource = (name: string): boolean => /\.[ch]$/i.test(name);

/** Throws a PictureFault, or the system's error. */
function readWithin(root: string, name: string, mostBytes: number): Buffer {
  const path = realpathSync(join(root, name));
  // What is read here travels in archives, so a link may not lead out of the folder.
  if (!path.startsWith(join(root, sep))) throw new PictureFault('unreadable');
  const stats = statSync(path);
  if (!stats.isFile()) throw new PictureFault('unreadable');
  if (stats.size > mostBytes) throw new PictureFault('file-too-large', { limit: mostBytes / 2 ** 20 });
  return readFileSync(path);
}

function sourceOf(root: string, names: readonly string[]): Source {
  const texts: string[] = [];
  let bytes = 0;
  for (const name of names) {
    if (bytes > MAX_SOURCE_BYTES.all) break;
    try {
      texts.push(readWithin(root, name, MAX_SOURCE_BYTES.file).toString());
      bytes += texts.at(-1)!.length;
    } catch {
      // The source only improves a guess.
    }
  }
  return readSource(texts);
}

/** The pictures that are likely to be worn come first, and then those that the game loads, so that a limit costs least. */
function mostWantedFirst(
  names: readonly string[],
  clues: ReadonlyMap<string, SourceClues>,
  letters: LetterClues,
): string[] {
  const unseen = names.map((name) => ({ name, ...(clues.get(name) ?? NO_CLUES), width: 1, height: 1, isOpaque: true }));
  const legend = Object.fromEntries(Object.entries(letters).map(([letter, { meanings }]) => [letter, meanings[0]!]));
  const outfits = Object.values(guessSkin(unseen, legend));
  const worn = [...outfits.map(({ main }) => main), ...outfits.flatMap(({ poses }) => Object.values(poses).flat())];
  return [...new Set([...worn.map((name) => parseCut(name).picture), ...clues.keys(), ...names])];
}

/** Reads a scanned folder's pictures, and what its source says of them and of its maps' letters. */
export function readArt(
  { path, art }: Pick<FolderScan, 'path' | 'art'>,
  onProgress?: (share: number) => void,
): ProjectArt {
  if (art.length === 0) return { pictures: [], overflowed: false, letters: {} };
  const root = realpathSync(path);
  const source = sourceOf(root, art.filter(isSource));
  const names = art.filter((name) => !isSource(name));
  const [clues, letters] = [cluesToPictures(source, names), cluesToLetters(source)];
  const keys = colourKeys(source);
  const pictures: SkinPicture[] = [];
  let [bytes, pixels] = [0, 0];
  for (const name of mostWantedFirst(names, clues, letters).slice(0, MAX_PICTURES)) {
    if (pixels > MAX_PIXELS) break;
    try {
      const decoded = decodePicture(readWithin(root, name, MAX_FILE_MIB << 20));
      clearColourKey(decoded, keys);
      const { png, ...shape } = encodePng(decoded);
      [bytes, pixels] = [bytes + png.length, pixels + decoded.width * decoded.height];
      if (bytes > MAX_SKIN_BYTES) break;
      pictures.push({ name, png, refusal: null, clues: { ...(clues.get(name) ?? NO_CLUES), ...shape } });
    } catch (error) {
      const { code, values } = error instanceof PictureFault ? error : new PictureFault('unreadable');
      pictures.push({ name, png: null, refusal: { code, values }, clues: null });
    }
    if (pictures.length % 20 === 0) onProgress?.(pictures.length / Math.min(names.length, MAX_PICTURES));
  }
  return { pictures, overflowed: pictures.length < names.length, letters };
}
