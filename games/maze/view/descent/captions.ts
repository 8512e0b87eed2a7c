import { Container, Text } from 'pixi.js';
import { PIXEL_FONT } from '../../../drawing/view';
import type { Point } from '../../rules/v2/grid';

export interface Caption extends Point {
  readonly text: string;
  readonly colour: string;
  /** In the picture's pixels, like its place. */
  readonly size: number;
  readonly alpha: number;
}

/** Words over the picture, at the display's own sharpness. */
export class Captions {
  readonly container = new Container();
  private shown = new Map<string, Text>();

  /** Replaces what was shown. `zoom` is device pixels to one of the picture's, and `room` the pane's width. */
  show(captions: readonly Caption[], zoom: number, room: number): void {
    const wanted = new Map<string, Text>();
    for (const { text, colour, size, alpha, x, y } of captions) {
      const fontSize = Math.round(size * zoom);
      const id = `${fontSize} ${colour} ${text}`;
      const label = wanted.get(id) ?? this.shown.get(id) ?? this.make(text, colour, fontSize, room);
      label.position.set(Math.round(x * zoom), Math.round(y * zoom));
      label.alpha = alpha;
      wanted.set(id, label);
    }
    for (const [id, label] of this.shown) if (!wanted.has(id)) label.destroy();
    this.shown = wanted;
  }

  private make(text: string, fill: string, fontSize: number, room: number): Text {
    const stroke = { color: '#0a0610', width: fontSize / 6, join: 'round' } as const;
    const label = new Text({ text, anchor: 0.5, style: { fontFamily: PIXEL_FONT, fontSize, fill, stroke } });
    label.scale.set(Math.min(1, (0.95 * room) / label.width));
    return this.container.addChild(label);
  }
}
