import * as z from 'zod/mini';
import { SKIN_PARTS, type SkinPart } from '../../../../games/so_long/shared/pieces';
import type { PictureFault } from '../../../../games/so_long/skins/xpm';
import { replies } from '../../../contract/channel';
import * as schema from '../../../contract/schemas';

/** It has either its pixels or the reason why not. */
export interface SkinPicture {
  /** Its path below the folder where it was found. */
  readonly name: string;
  readonly png: Uint8Array | null;
  readonly refusal: Pick<PictureFault, 'code' | 'values'> | null;
}

export interface StoredSkin {
  readonly pictures: readonly SkinPicture[];
  /** The name of the picture that each part uses. */
  readonly parts: Readonly<Partial<Record<SkinPart, string>>>;
}

/** A PNG for each part that does not use the built-in art. */
export type WornSkin = Readonly<Partial<Record<SkinPart, Uint8Array>>>;

const { fields, level, text, title } = schema;
/** A skin belongs to a folder of maps, or to a map that is in none. */
const owner = text(64);

export const skinChannels = {
  'skins.get': replies<StoredSkin>()(fields({ owner })),
  'skins.worn': replies<WornSkin>()(fields({ owner })),
  /** The skin of the library's entry for a level. If several have that level, the one with that title. */
  'skins.ofLevel': replies<WornSkin>()(fields({ level, title })),
  /** Opens the folder dialog. Replies with what it found there, or null if it was cancelled. */
  'skins.addPictures': replies<{ found: number; overflowed: boolean } | null>()(fields({ owner })),
  'skins.wear': replies<void>()(fields({ owner, part: z.enum(SKIN_PARTS), picture: z.nullable(text(4096)) })),
  /** Sets every part: to the guess from the pictures' names, or to our own art. */
  'skins.reset': replies<void>()(fields({ owner, guess: z.boolean() })),
};

type Channels = typeof skinChannels;
declare module '../../../contract/contract' {
  interface GameChannels extends Channels {}
}
