import * as z from 'zod/mini';
import { SKIN_PARTS, type SkinPart } from '../../../../games/so_long/shared/pieces';
import type { Slots } from '../../../../games/so_long/shared/skin-slots';
import type { PictureClues } from '../../../../games/so_long/skins/evidence';
import type { PictureFault } from '../../../../games/so_long/skins/xpm';
import { replies } from '../../../contract/channel';
import * as schema from '../../../contract/schemas';

/** It has either its pixels or the reason why not. */
export interface SkinPicture {
  /** Its path below the folder where it was found. */
  readonly name: string;
  readonly png: Uint8Array | null;
  readonly refusal: Pick<PictureFault, 'code' | 'values'> | null;
  /** Null for one that was refused. */
  readonly clues: PictureClues | null;
}

/** The player's choice, which no guess replaces, or how good the guess is. */
export type Origin = 'chosen' | 'sure' | 'doubtful';

export interface StoredSkin {
  readonly pictures: readonly SkinPicture[];
  /** The name of the picture in each slot. */
  readonly parts: Slots;
  /** A part that is chosen and has no picture wears the built-in art. */
  readonly origins: Readonly<Partial<Record<SkinPart, Origin>>>;
}

export interface WornSkin {
  readonly parts: Slots;
  /** By name, the PNG of each picture in use. */
  readonly pictures: Readonly<Record<string, Uint8Array>>;
}

const { fields, level, text, title } = schema;
/** A skin belongs to a folder of maps, or to a map that is in none. */
const owner = text(64);

export const skinChannels = {
  'skins.get': replies<StoredSkin>()(fields({ owner })),
  'skins.worn': replies<WornSkin>()(fields({ owner })),
  /** The skin of the library's entry for a level: of `entry` if that is the one, or else of the newest. */
  'skins.ofLevel': replies<WornSkin>()(fields({ level, title, entry: z.optional(owner) })),
  /** Opens the folder dialog. Replies with what it found there, or null if it was cancelled. */
  'skins.addPictures': replies<{ found: number; overflowed: boolean } | null>()(fields({ owner })),
  'skins.wear': replies<void>()(fields({ owner, part: z.enum(SKIN_PARTS), picture: z.nullable(text(4096)) })),
  /** Sets every part: to the guess, along with a folder's letters, or to our own art. */
  'skins.reset': replies<void>()(fields({ owner, guess: z.boolean() })),
};

type Channels = typeof skinChannels;
declare module '../../../contract/contract' {
  interface GameChannels extends Channels {}
}
