import * as z from 'zod/mini';
import { Problem } from '../../../../games/core/problem';
import { SKIN_PARTS } from '../../../../games/so_long/shared/pieces';
import { PictureFault } from '../../../../games/so_long/skins/xpm';
import * as schema from '../../../contract/schemas';
import type { StoredSkin } from '../shared/skin-channels';
import { toPlainPng } from './picture-files';
import { Skins } from '../queries/skins';

export const packedSkin = z.object({
  owner: z.uuid(),
  pictures: z.array(z.object({ name: schema.text(4096), png: z.string() })).check(z.maxLength(SKIN_PARTS.length)),
  parts: z.partialRecord(z.enum(SKIN_PARTS), schema.text(4096)),
});
type PackedSkin = z.infer<typeof packedSkin>;

/** Only the pictures in use go into an archive. */
export function* packSkins(skins: Skins): Generator<PackedSkin> {
  for (const owner of skins.owners()) {
    const { pictures, parts } = skins.get(owner);
    const worn = pictures.filter(({ name }) => Object.values(parts).includes(name));
    yield {
      owner,
      parts,
      pictures: worn.flatMap(({ name, png }) => (png ? [{ name, png: Buffer.from(png).toString('base64') }] : [])),
    };
  }
}

/** Each picture is judged as one from a file would be. */
export function unpackSkin({ owner, pictures, parts }: PackedSkin): StoredSkin & { readonly owner: string } {
  try {
    return {
      owner,
      parts,
      pictures: pictures.map(({ name, png }) => ({ name, png: toPlainPng(Buffer.from(png, 'base64')), refusal: null })),
    };
  } catch (error) {
    throw error instanceof PictureFault ? new Problem('file-altered') : error;
  }
}
