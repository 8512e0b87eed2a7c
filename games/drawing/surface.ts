import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { onCanvasReset, watchForReset } from './resets';

/**
 * A picture painted with the 2D API and shown as a sprite. It looks the same on both renderers, and outlives a lost
 * WebGL context. A GPU reset wipes it, and its view is then resized.
 */
export class Surface {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly texture: Texture;
  readonly sprite: Sprite;

  constructor(
    readonly width: number,
    readonly height: number,
    { opaque = false } = {},
  ) {
    const canvas = new OffscreenCanvas(Math.max(1, Math.ceil(width)), Math.max(1, Math.ceil(height)));
    const context = watchForReset(canvas).getContext('2d', { alpha: !opaque });
    if (!context) throw new Error('No 2D canvas is available');
    this.context = context;
    this.context.imageSmoothingEnabled = false;
    this.texture = new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
    this.sprite = new Sprite(this.texture);
  }

  /** Call after painting on a surface that was already shown. */
  refresh(): void {
    this.texture.source.update();
  }

  destroy(): void {
    const { canvas } = this.context;
    this.sprite.destroy();
    this.texture.destroy(true);
    // Frees the pixels now, without waiting for the collector.
    canvas.width = canvas.height = 0;
  }
}

/** A surface that is kept for as long as the window, and so paints itself again after a GPU reset. */
export function lastingSurface(width: number, height: number, paint: (context: Surface['context']) => void): Surface {
  const surface = new Surface(width, height);
  paint(surface.context);
  onCanvasReset(() => {
    surface.context.reset();
    paint(surface.context);
    surface.refresh();
  });
  return surface;
}
