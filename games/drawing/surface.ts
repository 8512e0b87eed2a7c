import { CanvasSource, Sprite, Texture } from 'pixi.js';

/**
 * A picture painted with the 2D API and shown as a sprite. It looks the same on both renderers, and outlives a lost
 * WebGL context, because its pixels stay on the CPU's side.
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
    const context = canvas.getContext('2d', { alpha: !opaque });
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
