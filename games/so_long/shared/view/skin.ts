import type { SkinPart } from '../pieces';
import type { Context } from './sheet';

/** A player's own square pictures. The game's own art is used for the parts that it lacks. */
export type Skin = Partial<Record<SkinPart, ImageBitmap>>;

/** A small picture is enlarged crisply, and a large one is reduced smoothly. */
export function drawSkinPart(context: Context, picture: ImageBitmap, left: number, top: number, size: number): void {
  context.save();
  context.imageSmoothingEnabled = picture.width > size;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, left, top, size, size);
  context.restore();
}
