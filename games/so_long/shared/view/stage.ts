import type { Texture } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import type { Viewport } from '../../../drawing/view';
import type { SkinPart } from '../pieces';
import { dyeHood } from './hero-colour';
import { drawFrame, FRAMES_PER_ANIMATION, TILE } from './sheet';
import { type Act, drawSkinPart, pictureAt, type Shown, type Skin } from './skin';
import { SpritePool } from './sprite-pool';
import type { Textures } from './textures';

/** Which frame of an animation that plays once shows as `progress` goes from 0 to 1. */
export function frameOnce(progress: number): number {
  return Math.min(FRAMES_PER_ANIMATION - 1, Math.floor(progress * FRAMES_PER_ANIMATION));
}

/** Puts pictures on a map's tiles, back to front, and leaves out those that are not in view. */
export class Stage {
  readonly sprites = new SpritePool();
  viewport: Viewport = { width: 1, height: 1, pixelRatio: 1 };
  tileSize = TILE;
  /** The map's pixel at the viewport's top left corner. */
  left = 0;
  top = 0;
  /** The clock of a skin's animations. */
  timeMs = 0;
  /** The skin's pictures at the tiles' size, their mirror images and our dyed frames, each made when first needed. */
  private readonly painted = new Map<ImageBitmap | string, Surface>();
  private readonly mirrored = new Map<ImageBitmap, Surface>();

  constructor(
    readonly textures: Textures,
    readonly skin: Skin,
  ) {}

  resize(viewport: Viewport, tileSize: number): void {
    this.viewport = viewport;
    this.tileSize = tileSize;
  }

  /** Whether the tile at (x, y) comes within `margin` tiles of the view. */
  shows(x: number, y: number, margin = 0): boolean {
    const { tileSize, viewport } = this;
    const left = (x - margin) * tileSize - this.left;
    const top = (y - margin) * tileSize - this.top;
    const side = (1 + 2 * margin) * tileSize;
    return left > -side && top > -side && left < viewport.width && top < viewport.height;
  }

  /** `size` is in tiles, about the tile's centre. */
  place(texture: Texture, x: number, y: number, alpha = 1, size = 1): void {
    if (!this.shows(x, y)) return;
    const { tileSize, left, top } = this;
    const inset = (1 - size) / 2;
    const scale = (size * tileSize) / texture.width;
    this.sprites.place(
      texture,
      Math.round((x + inset) * tileSize - left),
      Math.round((y + inset) * tileSize - top),
      scale,
      alpha,
    );
  }

  frame(animation: string, index: number): Texture {
    return this.textures.animation(animation)[index]!;
  }

  /** The skin's picture of a part, or else a frame of ours. */
  part(part: SkinPart, animation: string, index: number, act?: Act): Texture {
    const outfit = this.skin[part];
    return outfit ? this.own(pictureAt(outfit, this.timeMs, act)) : this.frame(animation, index);
  }

  /** One of the skin's pictures. */
  own(shown: Shown): Texture {
    const surfaces = shown.isMirrored ? this.mirrored : this.painted;
    let surface = surfaces.get(shown.picture);
    if (!surface) {
      surfaces.set(shown.picture, (surface = new Surface(this.tileSize, this.tileSize)));
      drawSkinPart(surface.context, shown, 0, 0, this.tileSize);
    }
    return surface.texture;
  }

  /** A frame of our hero, with the hood in a player's colour. */
  dyed(animation: string, index: number, colour: string): Texture {
    const name = `${animation}/${index}`;
    let surface = this.painted.get(name + colour);
    if (!surface) {
      this.painted.set(name + colour, (surface = new Surface(TILE, TILE)));
      drawFrame(surface.context, this.textures.sheet, name, 0, 0, TILE);
      dyeHood(surface.context, colour);
    }
    return surface.texture;
  }

  destroy(): void {
    this.dropSkinTextures();
    this.sprites.container.destroy({ children: true });
  }

  /** Drops the skin's pictures, which are painted for one size of tile. */
  dropSkinTextures(): void {
    this.sprites.clear();
    for (const surfaces of [this.painted, this.mirrored]) {
      for (const surface of surfaces.values()) surface.destroy();
      surfaces.clear();
    }
  }
}
