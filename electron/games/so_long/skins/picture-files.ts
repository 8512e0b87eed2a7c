import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { checkSize, PictureFault, type Pixels, readXpm } from '../../../../games/so_long/skins/xpm';
import type { SkinPicture } from '../shared/skin-channels';

const MAX_FILE_MIB = 4;
export const MAX_PICTURES = 300;
/** The most bytes of pictures that one search keeps. */
const MAX_TOTAL_BYTES = 24 << 20;
const MAX_DEPTH = 8;
/** MiniLibX brings test pictures of its own. */
const SKIPPED_FOLDERS = /^(\.|node_modules$|.*(mlx|minilibx))/i;
/** In a PNG, a row has one more byte for each pass of interlacing. */
const [MAX_PIXEL_BYTES, PNG_PASSES] = [8, 7];
const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

export interface FoundPictures {
  readonly pictures: SkinPicture[];
  /** Whether a limit on their number or size left some unread. */
  readonly overflowed: boolean;
}

/** Each chunk of a PNG is its length, its type, its data and a checksum. */
function* pngChunks(bytes: Buffer): Generator<{ type: string; data: Buffer }> {
  for (let start = PNG_START.length; start + 8 <= bytes.length;) {
    const end = start + 8 + bytes.readUInt32BE(start);
    yield { type: bytes.toString('latin1', start + 4, start + 8), data: bytes.subarray(start + 8, end) };
    start = end + 4;
  }
}

function decodePng(bytes: Buffer): Pixels {
  // The decoder would believe a second header, and unpacks an interlaced picture's data however long it is.
  const chunks = [...pngChunks(bytes)];
  const [header, ...surplus] = chunks.filter(({ type }) => type === 'IHDR').map(({ data }) => data);
  if (header?.length !== 13 || surplus.length > 0) throw new PictureFault('cut-short');
  const [columns, rows] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  checkSize(columns, rows);
  try {
    const packed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
    inflateSync(packed, { maxOutputLength: (columns * MAX_PIXEL_BYTES + PNG_PASSES) * rows });
    const { width, data } = PNG.sync.read(bytes);
    return { side: width, data };
  } catch {
    throw new PictureFault('cut-short');
  }
}

/** Reads either format by its content, and gives a plain PNG. Throws a PictureFault. */
export function toPlainPng(bytes: Buffer): Uint8Array {
  const { side, data } = bytes.subarray(0, 8).equals(PNG_START) ? decodePng(bytes) : readXpm(bytes.toString('latin1'));
  const png = new PNG({ width: side, height: side });
  png.data.set(data);
  return new Uint8Array(PNG.sync.write(png));
}

function readPicture(root: string, name: string): SkinPicture {
  try {
    const path = realpathSync(join(root, name));
    // What is read here travels in archives, so a link may not lead out of the folder.
    if (!path.startsWith(join(realpathSync(root), sep))) throw new PictureFault('unreadable');
    const stats = statSync(path);
    if (!stats.isFile()) throw new PictureFault('unreadable');
    if (stats.size > MAX_FILE_MIB << 20) throw new PictureFault('file-too-large', { limit: MAX_FILE_MIB });
    return { name, png: toPlainPng(readFileSync(path)), refusal: null };
  } catch (error) {
    const { code, values } = error instanceof PictureFault ? error : new PictureFault('unreadable');
    return { name, png: null, refusal: { code, values } };
  }
}

function* pictureNames(root: string, folder = '', depth = 0): Generator<string> {
  let entries;
  try {
    entries = readdirSync(join(root, folder), { withFileTypes: true });
  } catch {
    return;
  }
  for (const entry of entries.sort((one, other) => (one.name < other.name ? -1 : 1))) {
    if (!entry.isDirectory()) {
      if (/\.(xpm|png)$/i.test(entry.name)) yield folder + entry.name;
    } else if (depth < MAX_DEPTH && !SKIPPED_FOLDERS.test(entry.name)) {
      yield* pictureNames(root, `${folder}${entry.name}/`, depth + 1);
    }
  }
}

/** Every `.xpm` and `.png` below a folder, under its relative path. */
export function findPictures(root: string): FoundPictures {
  const pictures: SkinPicture[] = [];
  let bytes = 0;
  for (const name of pictureNames(root)) {
    if (pictures.length >= MAX_PICTURES || bytes > MAX_TOTAL_BYTES) return { pictures, overflowed: true };
    pictures.push(readPicture(root, name));
    bytes += pictures.at(-1)!.png?.length ?? 0;
  }
  return { pictures, overflowed: false };
}
