import { Rectangle, Texture } from 'pixi.js';
import { DIRECTION_NAMES } from '../../../core/direction';
import { lastingSurface, type Surface } from '../../../drawing/surface';
import { drawHintArrows } from './hint-arrows';
import { frameCorner, FRAMES_PER_ANIMATION, loadSheet, TILE } from './sheet';

/** The sheet's animations as textures. One set serves every view, for the window's life. */
export class Textures {
  readonly hintArrows = drawHintArrows();
  /** By the enemy's direction. */
  readonly threats: readonly Texture[];
  readonly hintWait: Texture;
  readonly hintPortal: Texture;
  private readonly surface: Surface;
  private readonly animations = new Map<string, Texture[]>();

  constructor(readonly sheet: ImageBitmap) {
    this.surface = lastingSurface(sheet.width, sheet.height, (context) => context.drawImage(sheet, 0, 0));
    this.hintWait = this.cut('hint/wait');
    this.hintPortal = this.cut('hint/portal');
    this.threats = DIRECTION_NAMES.map((name) => this.cut(`threat/${name}`));
  }

  animation(name: string): readonly Texture[] {
    let frames = this.animations.get(name);
    if (!frames) {
      frames = Array.from({ length: FRAMES_PER_ANIMATION }, (_, index) => this.cut(`${name}/${index}`));
      this.animations.set(name, frames);
    }
    return frames;
  }

  private cut(frame: string): Texture {
    const [x, y] = frameCorner(frame);
    return new Texture({ source: this.surface.texture.source, frame: new Rectangle(x, y, TILE, TILE) });
  }
}

let loading: Promise<Textures> | undefined;

export function loadTextures(): Promise<Textures> {
  return (loading ??= loadSheet().then((sheet) => new Textures(sheet)));
}
