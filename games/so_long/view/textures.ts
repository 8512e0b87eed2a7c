import { Rectangle, Texture } from 'pixi.js';
import { Surface } from '../../drawing/surface';
import { drawHintArrows } from './hint-arrows';
import { frameCorner, FRAMES_PER_ANIMATION, loadSheet, TILE } from './sheet';

/** The sheet's animations as textures. One set serves every view, for the window's life. */
export class Textures {
  readonly hintArrows = drawHintArrows();
  private readonly surface: Surface;
  private readonly animations = new Map<string, Texture[]>();

  constructor(readonly sheet: ImageBitmap) {
    this.surface = new Surface(sheet.width, sheet.height);
    this.surface.context.drawImage(sheet, 0, 0);
  }

  animation(name: string): readonly Texture[] {
    let frames = this.animations.get(name);
    if (!frames) {
      const { source } = this.surface.texture;
      frames = Array.from({ length: FRAMES_PER_ANIMATION }, (_, index) => {
        const [x, y] = frameCorner(`${name}/${index}`);
        return new Texture({ source, frame: new Rectangle(x, y, TILE, TILE) });
      });
      this.animations.set(name, frames);
    }
    return frames;
  }
}

let loading: Promise<Textures> | undefined;

export function loadTextures(): Promise<Textures> {
  return (loading ??= loadSheet().then((sheet) => new Textures(sheet)));
}
