import { Container } from 'pixi.js';
import { clamp } from '../../core/numbers';
import { Surface } from '../../drawing/surface';
import { PIXEL_FONT } from '../../drawing/view';
import { css, NIGHT, type Rgb, shade, withStops } from './palette';

const POP_MS = 140;
const FADE_MS = 350;

/** Lengths are in fields. */
export interface CaptionStyle {
  readonly count: number;
  readonly width: number;
  readonly height: number;
  readonly rise: number;
  readonly lifeMs: number;
}

interface Caption {
  readonly surface: Surface;
  startY: number;
  ageMs: number;
}

/** Texts that pop up, float and fade, from a pool in which the oldest gives way. */
export class Captions {
  readonly container = new Container();
  private readonly captions: Caption[];
  private next = 0;

  constructor(
    private readonly side: number,
    private readonly style: CaptionStyle,
  ) {
    this.captions = Array.from({ length: style.count }, () => {
      const surface = new Surface(Math.ceil(style.width * side), Math.ceil(style.height * side));
      surface.sprite.anchor.set(0.5);
      this.container.addChild(surface.sprite);
      return { surface, startY: 0, ageMs: Infinity };
    });
  }

  show(text: string, x: number, y: number, size: number, colour: Rgb): void {
    const caption = this.captions[this.next]!;
    this.next = (this.next + 1) % this.captions.length;
    const { context, width, height, sprite } = caption.surface;
    const pixels = Math.round(size * this.side);
    context.clearRect(0, 0, width, height);
    context.font = `700 ${pixels}px ${PIXEL_FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = pixels * 0.24;
    context.strokeStyle = css(NIGHT);
    context.strokeText(text, width / 2, height / 2, width - context.lineWidth);
    context.fillStyle = withStops(
      context.createLinearGradient(0, (height - pixels * 0.6) / 2, 0, (height + pixels * 0.6) / 2),
      [0, css(shade(colour, 0.9))],
      [1, css(shade(colour, 0.25))],
    );
    context.fillText(text, width / 2, height / 2, width - context.lineWidth);
    caption.surface.refresh();
    caption.startY = y;
    caption.ageMs = 0;
    sprite.x = Math.round(x * this.side);
  }

  clear(): void {
    for (const caption of this.captions) caption.ageMs = Infinity;
  }

  draw(elapsedMs: number): void {
    const { lifeMs, rise } = this.style;
    for (const caption of this.captions) {
      const { sprite } = caption.surface;
      caption.ageMs += elapsedMs;
      sprite.visible = caption.ageMs < lifeMs;
      if (!sprite.visible) continue;
      const rest = 1 - caption.ageMs / lifeMs;
      sprite.y = Math.round((caption.startY - rise * (1 - rest * rest)) * this.side);
      sprite.scale.set(Math.min(1, 0.6 + (0.4 * caption.ageMs) / POP_MS));
      sprite.alpha = clamp((lifeMs - caption.ageMs) / FADE_MS, 0, 1);
    }
  }

  destroy(): void {
    for (const { surface } of this.captions) surface.destroy();
  }
}
