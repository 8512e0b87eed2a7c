import type { Viewport } from '../../../drawing/view';
import { MARGIN } from './layout';
import { PALETTE } from './palette';

type Context = OffscreenCanvasRenderingContext2D;

/** The lip of the platform that the maze stands on, in tiles. */
const LIP = 0.22;

/** What lies around a maze: the menu's landscape, and the edge of a platform. It scrolls with the maze. */
export class Surroundings {
  private readonly width: number;
  private readonly height: number;
  /** The picture's place, in the maze's pixels. */
  private readonly place: readonly [x: number, y: number, width: number, height: number];

  constructor(
    private readonly picture: ImageBitmap,
    maze: { readonly width: number; readonly height: number },
    private readonly size: number,
    viewport: Viewport,
  ) {
    [this.width, this.height] = [maze.width * size, maze.height * size];
    const across = Math.max(viewport.width, this.width + 2 * MARGIN * size) + 2;
    const down = Math.max(viewport.height, this.height + 2 * MARGIN * size) + 2;
    const zoom = Math.ceil(Math.max(across / picture.width, down / picture.height));
    // Its top edge is kept, since the sky is there.
    this.place = [
      Math.round((this.width - zoom * picture.width) / 2),
      Math.round((this.height - down) / 2),
      zoom * picture.width,
      zoom * picture.height,
    ];
  }

  /** Paints a tile that lies outside the maze. */
  paint(context: Context, x: number, y: number, left: number, top: number): void {
    const { size, width, height } = this;
    context.save();
    context.beginPath();
    context.rect(left, top, size, size);
    context.clip();
    context.translate(left - x * size, top - y * size);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.picture, ...this.place);
    const lip = Math.ceil(LIP * size);
    const layers = [
      [2 * lip, 'rgb(4 6 16 / 0.35)'],
      [lip, PALETTE.wallSide],
      [Math.ceil(lip / 2), PALETTE.floor],
    ] as const;
    for (const [reach, colour] of layers) {
      context.fillStyle = colour;
      context.fillRect(-reach, -reach, width + 2 * reach, height + 2 * reach);
    }
    context.restore();
  }
}
