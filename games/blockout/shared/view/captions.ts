import { Container } from 'pixi.js';
import { clamp } from '../../../core/numbers';
import { Label } from './label';
import type { Rgb } from './palette';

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
  readonly label: Label;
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
      const label = new Label(side, style.width, style.height);
      this.container.addChild(label.sprite);
      return { label, startY: 0, ageMs: Infinity };
    });
  }

  show(text: string, x: number, y: number, size: number, colour: Rgb): void {
    const caption = this.captions[this.next]!;
    this.next = (this.next + 1) % this.captions.length;
    caption.label.write(text, size, colour);
    caption.label.moveTo(x, y);
    caption.startY = y;
    caption.ageMs = 0;
  }

  clear(): void {
    for (const caption of this.captions) caption.ageMs = Infinity;
  }

  draw(elapsedMs: number): void {
    const { lifeMs, rise } = this.style;
    for (const caption of this.captions) {
      const { sprite } = caption.label;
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
    for (const { label } of this.captions) label.destroy();
  }
}
