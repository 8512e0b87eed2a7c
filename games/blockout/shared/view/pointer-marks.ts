import { Container, type Sprite, type Texture } from 'pixi.js';
import { GUIDES } from './layout';
import { css, MAGNET, PEARL } from './palette';
import type { Sprites } from './sprites';
import { paintShapes } from './shapes';
import { addSprites } from './sprite-layer';

const CURSOR_Y = 0.86;
const CHEVRONS = 3;

/** What the mouse is doing. Whoever steers writes it, and the view shows it. */
export interface Pointer {
  guides: boolean;
  /** Across the field from 0 to 1, or null while the mouse is not steering. */
  x: number | null;
  /** The share of the paddle's top speed that Classic mode asks for, from -1 to 1. */
  push: number;
}

/** Classic mode's guide lines, and a cursor whose chevrons count how hard it pushes the paddle. */
export class PointerMarks {
  readonly container = new Container();
  private readonly guides: Sprite[];
  private readonly cursor: Sprite;
  private readonly chevrons: Sprite[];

  constructor(
    private readonly side: number,
    pieces: Sprites,
    private readonly span = 1,
  ) {
    const dashes = pieces.paint('guide', 0.003, 0.5, (context) => {
      context.fillStyle = css(PEARL, 0.3);
      for (let y = -0.25; y < 0.25; y += 0.025) context.fillRect(-1, y, 2, 0.014);
    });
    const mark = (path: string): Texture =>
      pieces.paint(path, 0.03, 0.03, (context) => paintShapes(context, [[MAGNET, path, 'flat']], 0.001));
    this.guides = addSprites(this.container, dashes, GUIDES.length);
    this.guides.forEach((guide, index) =>
      guide.position.set(Math.round(this.across(GUIDES[index]!)), Math.round(0.73 * side)),
    );
    this.cursor = addSprites(this.container, mark('M0-13 10 0 0 13-10 0ZM0-7-5 0 0 7 5 0Z'), 1)[0]!;
    this.chevrons = addSprites(this.container, mark('M-6-10H-1L7 0-1 10H-6L2 0Z'), CHEVRONS);
  }

  draw({ guides, x, push }: Pointer): void {
    for (const guide of this.guides) guide.visible = guides;
    this.cursor.visible = x !== null;
    this.cursor.position.set(this.across(x ?? 0), CURSOR_Y * this.side);
    for (let index = 0; index < CHEVRONS; index++) {
      const chevron = this.chevrons[index]!;
      chevron.visible = x !== null && Math.abs(push) * CHEVRONS > index;
      chevron.scale.x = push < 0 ? -1 : 1;
      chevron.position.set(this.cursor.x + Math.sign(push) * (0.022 + index * 0.013) * this.side, this.cursor.y);
    }
  }

  /** The pixel at a share of the field's width. */
  private across(share: number): number {
    return (0.5 + (share - 0.5) * this.span) * this.side;
  }
}
