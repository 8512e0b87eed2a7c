import { Container } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import { PIXEL_FONT } from '../../../drawing/view';
import type { Point } from '../rules/grid';
import { blankCanvas } from './art/canvas';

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
  private readonly ruler = blankCanvas(1, 1);
  private shown = new Map<string, Surface>();

  /** Replaces what was shown. `zoom` is device pixels to one of the picture's, and `room` the pane's width. */
  show(captions: readonly Caption[], zoom: number, room: number): void {
    const wanted = new Map<string, Surface>();
    for (const { text, colour, size, alpha, x, y } of captions) {
      const fontSize = Math.round(size * zoom);
      const id = `${fontSize} ${colour} ${text}`;
      const label = wanted.get(id) ?? this.shown.get(id) ?? this.make(text, colour, fontSize, room);
      label.sprite.position.set(Math.round(x * zoom - label.width / 2), Math.round(y * zoom - label.height / 2));
      label.sprite.alpha = alpha;
      wanted.set(id, label);
    }
    for (const [id, label] of this.shown) if (!wanted.has(id)) label.destroy();
    this.shown = wanted;
  }

  clear(): void {
    this.show([], 1, 0);
  }

  /** Words too long for the room are set smaller. */
  private make(text: string, colour: string, fontSize: number, room: number): Surface {
    this.ruler.font = `${fontSize}px ${PIXEL_FONT}`;
    const { width } = this.ruler.measureText(text);
    const fit = Math.min(1, (0.92 * room) / width);
    const label = new Surface(width * fit + fontSize, 1.6 * fontSize);
    const { context } = label;
    context.font = `${fontSize * fit}px ${PIXEL_FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = fontSize / 6;
    context.strokeStyle = '#0a0610';
    context.fillStyle = colour;
    context.strokeText(text, label.width / 2, label.height / 2);
    context.fillText(text, label.width / 2, label.height / 2);
    this.container.addChild(label.sprite);
    return label;
  }
}
