import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import type { PictureClues } from '../../../../games/so_long/skins/evidence';
import type { SourceClues } from '../../../../games/so_long/skins/picture-clues';
import { firstFrameOf } from '../../../../games/so_long/skins/pixels';
import { checkSize, PictureFault, type Pixels, readXpm } from '../../../../games/so_long/skins/xpm';

/** A larger picture is reduced to this many pixels. */
const MOST_KEPT_PIXELS = 512 * 512;
/** Of the pictures that one search keeps, and of one skin in an archive. */
export const MAX_SKIN_BYTES = 16 << 20;
/** In a PNG, a row has one more byte for each pass of interlacing. */
const [MAX_PIXEL_BYTES, PNG_PASSES] = [8, 7];
const PNG_START = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

/** Each chunk of a PNG is its length, its type, its data and a checksum. */
function* pngChunks(bytes: Buffer): Generator<{ type: string; data: Buffer; end: number }> {
  for (let start = PNG_START.length; start + 8 <= bytes.length;) {
    const end = start + 8 + bytes.readUInt32BE(start);
    const type = bytes.toString('latin1', start + 4, start + 8);
    yield { type, data: bytes.subarray(start + 8, end), end: end + 4 };
    // Some tools leave bytes after the last chunk, and MLX42 reads such a file.
    if (type === 'IEND') return;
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
    return PNG.sync.read(bytes.subarray(0, chunks.at(-1)!.end));
  } catch {
    throw new PictureFault('cut-short');
  }
}

/** Reads any of the formats by its content. Throws a PictureFault. */
export function decodePicture(bytes: Buffer): Pixels {
  return bytes.subarray(0, 8).equals(PNG_START) ? decodePng(bytes) : readXpm(bytes.toString('latin1'));
}

/** A plain PNG, which holds nothing of its file but the pixels. */
export function encodePng(pixels: Pixels): Omit<PictureClues, keyof SourceClues> & { png: Uint8Array } {
  // Halving keeps a sheet's frames on whole pixels.
  let step = 1;
  while (pixels.width * pixels.height > MOST_KEPT_PIXELS * step * step) step *= 2;
  const [width, height] = [Math.ceil(pixels.width / step), Math.ceil(pixels.height / step)];
  const png = new PNG({ width, height });
  let isOpaque = true;
  for (let index = 0; index < width * height; index++) {
    const from = 4 * step * (Math.floor(index / width) * pixels.width + (index % width));
    for (let channel = 0; channel < 4; channel++) png.data[4 * index + channel] = pixels.data[from + channel]!;
    isOpaque &&= pixels.data[from + 3] === 255;
  }
  const firstFrame = isOpaque ? undefined : firstFrameOf(png);
  // Trying every filter on every row would take most of an import's time.
  return {
    png: new Uint8Array(PNG.sync.write(png, { filterType: 1, deflateLevel: 3, deflateStrategy: 0 })),
    width,
    height,
    isOpaque,
    ...(firstFrame && { firstFrame }),
  };
}
