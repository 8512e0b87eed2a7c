import { clamp } from '../../../core/numbers';
import { GROUND } from '../pieces';
import type { World } from '../worlds';
import { type Context, drawFrame } from './sheet';
import { drawSkinPart, hasOwnGround, type Skin, wallAt } from './skin';

export interface Ground {
  readonly width: number;
  readonly height: number;
  readonly walls: Uint8Array;
  readonly ground?: Uint8Array;
}

const [N, E, S, W, NE, SE, SW, NW] = [1, 2, 4, 8, 16, 32, 64, 128] as const;
const WALL_VARIANTS = 4;
const QUIET_GROUNDS = 4;
/** One tile in this many shows a flower or a pebble. */
const DETAIL_RARITY = 7;
/** Every other floor tile is a shade darker, so that steps can be counted by eye. */
const CHEQUER_COLOUR = '#0b0e170c';

const CANOPY_COLOUR = '#0b0e17';
const CANOPY_DARKNESS = 0.74;
/** The canopy darkens over this many tiles, from the middle of the map's border. */
const CANOPY_FADE = 1.75;
/** It does so in blocks, this many to a tile's side, to stay pixel art. */
const CANOPY_BLOCKS = 8;

/** Noise that is the same for a tile whenever it is drawn. */
export function tileNoise(x: number, y: number): number {
  const mixed = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y, 0x165667b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 12;
}

/** Beyond the map the forest goes on. */
function isWall({ width, height, walls }: Ground, x: number, y: number): boolean {
  return x < 0 || y < 0 || x >= width || y >= height || walls[y * width + x] === 1;
}

/** Which neighbours a wall joins. A corner counts only with both its sides. */
export function wallMask(ground: Ground, x: number, y: number): number {
  const north = isWall(ground, x, y - 1);
  const east = isWall(ground, x + 1, y);
  const south = isWall(ground, x, y + 1);
  const west = isWall(ground, x - 1, y);
  return (
    (north ? N : 0) |
    (east ? E : 0) |
    (south ? S : 0) |
    (west ? W : 0) |
    (north && east && isWall(ground, x + 1, y - 1) ? NE : 0) |
    (south && east && isWall(ground, x + 1, y + 1) ? SE : 0) |
    (south && west && isWall(ground, x - 1, y + 1) ? SW : 0) |
    (north && west && isWall(ground, x - 1, y - 1) ? NW : 0)
  );
}

function shadowMask(ground: Ground, x: number, y: number): number {
  return (
    (isWall(ground, x, y - 1) ? 1 : 0) | (isWall(ground, x - 1, y) ? 2 : 0) | (isWall(ground, x - 1, y - 1) ? 4 : 0)
  );
}

/** Paints what never moves: ground, ice, shadows, walls, and the dark canopy around the map. */
export class Terrain {
  /** `size` is a tile's side on the canvas. */
  constructor(
    private readonly sheet: ImageBitmap,
    private readonly ground: Ground,
    private readonly world: World,
    private readonly size: number,
    private readonly skin: Skin = {},
  ) {}

  readonly paint = (context: Context, x: number, y: number, left: number, top: number): void => {
    const { sheet, ground, world, size, skin } = this;
    const layer = (picture: ImageBitmap | undefined, frame: string): void =>
      picture
        ? drawSkinPart(context, { picture, fills: true }, left, top, size)
        : drawFrame(context, sheet, frame, left, top, size);
    const isPlain = hasOwnGround(skin);
    if (isPlain) {
      // A student's window is black wherever their pictures leave it bare.
      const isInside = x >= 0 && y >= 0 && x < ground.width && y < ground.height;
      context.fillStyle = isInside ? '#000000' : CANOPY_COLOUR;
      context.fillRect(left, top, size, size);
      if (!isInside) return;
    }
    const noise = tileNoise(x, y);
    const wall = isWall(ground, x, y);
    const detail = !wall && (noise >> 2) % DETAIL_RARITY === 0 ? QUIET_GROUNDS : 0;
    layer(skin.floor?.main, `${world}/ground/${(noise % QUIET_GROUNDS) + detail}`);
    if (wall) {
      layer(
        skin.wall && wallAt(skin.wall, ground, x, y),
        `${world}/wall/${wallMask(ground, x, y)}/${noise % WALL_VARIANTS}`,
      );
      if (!isPlain) this.shade(context, x, y, left, top);
      return;
    }
    if (!isPlain && (x + y) % 2 === 1) {
      context.fillStyle = CHEQUER_COLOUR;
      context.fillRect(left, top, size, size);
    }
    if (ground.ground?.[y * ground.width + x] === GROUND.ice) layer(skin.ice?.main, 'ice/0');
    const shadow = shadowMask(ground, x, y);
    if (shadow && !isPlain) drawFrame(context, sheet, `${world}/shadow/${shadow}`, left, top, size);
  };

  private darkness(x: number, y: number): number {
    const beyondX = Math.max(0, 0.5 - x, x - this.ground.width + 0.5);
    const beyondY = Math.max(0, 0.5 - y, y - this.ground.height + 0.5);
    return clamp(Math.hypot(beyondX, beyondY) / CANOPY_FADE, 0, 1) * CANOPY_DARKNESS;
  }

  private shade(context: Context, x: number, y: number, left: number, top: number): void {
    const corners = [
      this.darkness(x, y),
      this.darkness(x + 1, y),
      this.darkness(x, y + 1),
      this.darkness(x + 1, y + 1),
    ];
    const blocks = corners.every((darkness) => darkness === corners[0]) ? 1 : CANOPY_BLOCKS;
    const edge = (block: number): number => Math.round((block * this.size) / blocks);
    context.fillStyle = CANOPY_COLOUR;
    for (let row = 0; row < blocks; row++) {
      for (let column = 0; column < blocks; column++) {
        context.globalAlpha = this.darkness(x + (column + 0.5) / blocks, y + (row + 0.5) / blocks);
        context.fillRect(
          left + edge(column),
          top + edge(row),
          edge(column + 1) - edge(column),
          edge(row + 1) - edge(row),
        );
      }
    }
    context.globalAlpha = 1;
  }
}
