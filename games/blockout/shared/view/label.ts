import type { Sprite } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import { PIXEL_FONT } from '../../../drawing/view';
import { css, NIGHT, type Rgb, shade, withStops } from './palette';

/** An outlined line of text, squeezed to fit its box and painted again only when it changes. Lengths are in fields. */
export class Label {
  readonly sprite: Sprite;
  private readonly surface: Surface;
  private shown = '';

  constructor(
    private readonly side: number,
    width: number,
    height: number,
    private readonly align: 'left' | 'center' = 'center',
  ) {
    // Even sizes keep the text on whole pixels.
    this.surface = new Surface(2 * Math.ceil((width * side) / 2), 2 * Math.ceil((height * side) / 2));
    this.sprite = this.surface.sprite;
    this.sprite.anchor.set(align === 'left' ? 0 : 0.5, 0.5);
  }

  moveTo(x: number, y: number): void {
    this.sprite.position.set(Math.round(x * this.side), Math.round(y * this.side));
  }

  write(text: string, size: number, colour: Rgb): void {
    const wanted = `${size} ${css(colour)} ${text}`;
    if (wanted === this.shown) return;
    this.shown = wanted;
    const { context, width, height } = this.surface;
    const pixels = Math.round(size * this.side);
    context.clearRect(0, 0, width, height);
    context.font = `700 ${pixels}px ${PIXEL_FONT}`;
    context.textAlign = this.align;
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = pixels * 0.2;
    context.strokeStyle = css(NIGHT);
    context.fillStyle = withStops(
      context.createLinearGradient(0, (height - pixels * 0.6) / 2, 0, (height + pixels * 0.6) / 2),
      [0, css(shade(colour, 0.9))],
      [1, css(shade(colour, 0.25))],
    );
    const x = this.align === 'left' ? context.lineWidth / 2 : width / 2;
    context.strokeText(text, x, height / 2, width - context.lineWidth);
    context.fillText(text, x, height / 2, width - context.lineWidth);
    this.surface.refresh();
  }

  destroy(): void {
    this.surface.destroy();
  }
}
