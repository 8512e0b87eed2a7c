import * as z from 'zod/mini';
import { Problem } from '../../../../games/core/problem';
import { SKIN_PARTS } from '../../../../games/so_long/shared/pieces';
import { MOST_FRAMES, parseCut, SLOT } from '../../../../games/so_long/shared/skin-slots';
import { NO_CLUES } from '../../../../games/so_long/skins/picture-clues';
import { PictureFault } from '../../../../games/so_long/skins/xpm';
import * as schema from '../../../contract/schemas';
import type { StoredSkin } from '../shared/skin-channels';
import { decodePicture, encodePng, MAX_SKIN_BYTES } from './picture-files';
import { Skins } from '../queries/skins';

/** No part has more than 12 poses. */
const MOST_PICTURES = SKIN_PARTS.length * 12 * MOST_FRAMES;

export const packedSkin = z.object({
  owner: z.uuid(),
  pictures: z.array(z.object({ name: schema.text(4096), png: z.string() })).check(z.maxLength(MOST_PICTURES)),
  parts: z.record(z.string().check(z.regex(SLOT)), schema.text(4096)),
});
type PackedSkin = z.infer<typeof packedSkin>;

/** Only the pictures in use go into an archive: each part's main one, and then as many frames as its line has room for. */
export function* packSkins(skins: Skins): Generator<PackedSkin> {
  for (const owner of skins.owners()) {
    const { pictures, parts } = skins.worn(owner);
    const slots = Object.entries(parts).sort(
      ([one], [other]) => Number(one.includes('/')) - Number(other.includes('/')),
    );
    let bytes = 0;
    const names = [...new Set(slots.map(([, name]) => parseCut(name).picture))].filter(
      (name) => (bytes += pictures[name]!.length) <= MAX_SKIN_BYTES,
    );
    yield {
      owner,
      parts,
      pictures: names.map((name) => ({ name, png: Buffer.from(pictures[name]!).toString('base64') })),
    };
  }
}

/** Each picture is judged as one from a file would be. `onPixels` may throw, to stop the work. */
export function unpackSkin(
  { owner, pictures, parts }: PackedSkin,
  onPixels: (count: number) => void,
): StoredSkin & { readonly owner: string } {
  try {
    const unpacked = pictures.map(({ name, png: packed }) => {
      const pixels = decodePicture(Buffer.from(packed, 'base64'));
      onPixels(pixels.width * pixels.height);
      const { png, ...shape } = encodePng(pixels);
      return { name, png, refusal: null, clues: { ...NO_CLUES, ...shape } };
    });
    return {
      owner,
      parts,
      pictures: unpacked,
      origins: Object.fromEntries(SKIN_PARTS.map((part) => [part, 'chosen'])),
    };
  } catch (error) {
    throw error instanceof PictureFault ? new Problem('file-altered') : error;
  }
}
