import { type Direction, DIRECTION_NAMES, DOWN, LEFT, RIGHT } from '../../../core/direction';
import type { SkinPart } from '../pieces';
import type { Outfit, Pose } from '../skin-slots';
import { type Context, FRAME_MS } from './sheet';

/** A player's own pictures. The game's own art is used for the parts that it lacks. */
export type Skin = Partial<Record<SkinPart, Outfit<ImageBitmap>>>;

/** What a hero or an enemy is doing. */
export interface Act {
  readonly facing: Direction;
  /** Left or right: the way to look while going up or down, for one that is drawn only from the side. */
  readonly side?: Direction;
  readonly isMoving: boolean;
  readonly isDead?: boolean;
}

export interface Shown<Picture = ImageBitmap> {
  readonly picture: Picture;
  readonly isMirrored?: boolean;
}

/** Whether the ground is the skin's, and so has none of our shadows and no forest around it. */
export function hasOwnGround(skin: Skin): boolean {
  return skin.floor !== undefined || skin.wall !== undefined;
}

/** The picture to show at a time. A side that is missing is the mirror image of the other. */
export function pictureAt<Picture>({ main, poses }: Outfit<Picture>, timeMs: number, act?: Act): Shown<Picture> {
  const looping = (frames: readonly Picture[]): Picture => frames[Math.floor(timeMs / FRAME_MS) % frames.length]!;
  if (!act) return { picture: looping(poses.idle ?? poses.any ?? [main]) };
  if (act.isDead && poses.dead) return { picture: poses.dead[poses.dead.length >> 1]! };
  const shown = (walking?: readonly Picture[], idle?: readonly Picture[]): Picture | undefined => {
    if (act.isMoving && walking) return looping(walking);
    return idle ? looping(idle) : walking?.[0];
  };
  const turned = (facing: Direction): Picture | undefined =>
    shown(poses[DIRECTION_NAMES[facing]], poses[`idle-${DIRECTION_NAMES[facing]}`]);
  const side = act.facing === LEFT || act.facing === RIGHT ? act.facing : (act.side ?? RIGHT);
  const plain = shown(poses.any, poses.idle);
  // Idle frames with no side are for standing, and frames with no side fill in for the side that is missing.
  const resting =
    !act.isMoving && poses.idle && !turned(DOWN) && !poses[`idle-${DIRECTION_NAMES[side]}`] ? plain : undefined;
  const picture =
    resting ??
    turned(act.facing) ??
    (act.facing === DOWN && turned(LEFT) && turned(RIGHT) ? plain : undefined) ??
    turned(side) ??
    plain;
  if (picture !== undefined) return { picture };
  const opposite = turned(side === LEFT ? RIGHT : LEFT);
  return opposite === undefined ? { picture: main } : { picture: opposite, isMirrored: true };
}

/** A wall's picture for its place on the map: an edge's or a corner's on the border, where the skin has one. */
export function wallAt<Picture>(
  { main, poses }: Outfit<Picture>,
  map: { readonly width: number; readonly height: number },
  x: number,
  y: number,
): Picture {
  const row = y === 0 ? 'top' : y === map.height - 1 ? 'bottom' : '';
  const column = x === 0 ? 'left' : x === map.width - 1 ? 'right' : '';
  const places = [`${row}-${column}`, row, column, 'inner'] as Pose[];
  return places.map((place) => poses[place]?.[0]).find(Boolean) ?? main;
}

/**
 * Ground fills its tile, and anything else keeps its shape and stands at the tile's foot.
 * A small picture is enlarged crisply, and a large one is reduced smoothly.
 */
export function drawSkinPart(
  context: Context,
  { picture, isMirrored, fills }: Shown & { readonly fills?: boolean },
  left: number,
  top: number,
  size: number,
): void {
  const scale = size / Math.max(picture.width, picture.height);
  const [width, height] = fills
    ? [size, size]
    : [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  context.save();
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = 'high';
  context.translate(isMirrored ? left + size : left, top);
  if (isMirrored) context.scale(-1, 1);
  context.drawImage(picture, (size - width) >> 1, size - height, width, height);
  context.restore();
}
