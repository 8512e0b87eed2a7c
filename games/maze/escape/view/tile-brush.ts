import { DIRECTIONS, STEP_X, STEP_Y } from '../../../core/direction';
import { watchForReset } from '../../../drawing/resets';
import { PALETTE } from './palette';
import { ABANDONED, GUIDED, LOOKED_AT, OUTSIDE, PASSAGE, PATH, REVEALED, TRAIL, type Picture } from './picture';
import { AROUND_X, AROUND_Y, centredWidth, paintFloor, paintFog, paintWall } from './stamps';

type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;
type StampPainter = (context: OffscreenCanvasRenderingContext2D, size: number, neighbours: number) => void;

/** Paints a picture's tiles at one size, from stamps that it makes when it first needs them. It needs no Pixi. */
export class TileBrush {
  readonly trailWidth: number;
  private readonly floors: OffscreenCanvas[] = [];
  private readonly walls: OffscreenCanvas[] = [];
  private readonly fogs: OffscreenCanvas[] = [];

  constructor(
    private readonly picture: Picture,
    readonly size: number,
  ) {
    this.trailWidth = centredWidth(size, 0.2);
  }

  paint(context: Context, x: number, y: number, left: number, top: number): void {
    const style = this.picture.at(x, y);
    if (style & OUTSIDE) {
      context.fillStyle = PALETTE.outside;
      context.fillRect(left, top, this.size, this.size);
      return;
    }
    context.drawImage(this.stampFor(style, x, y), left, top);
    if (style & LOOKED_AT) {
      context.fillStyle = PALETTE.lookedAt;
      context.fillRect(left, top, this.size, this.size);
    }
    if (style & ABANDONED) this.paintBead(context, left, top, 0.13, PALETTE.backedOut);
    if (style & (TRAIL | PATH)) this.paintLines(context, style, x, y, left, top);
  }

  /** Frees the stamps' pixels now, without waiting for the collector. */
  destroy(): void {
    for (const stamps of [this.floors, this.walls, this.fogs]) {
      stamps.splice(0).forEach((stamp) => (stamp.width = stamp.height = 0));
    }
  }

  private stampFor(style: number, x: number, y: number): OffscreenCanvas {
    if (!(style & REVEALED)) return this.stamp(this.fogs, paintFog, this.neighbours(x, y, REVEALED));
    if (style & PASSAGE) return this.stamp(this.floors, paintFloor, 0);
    // A wall joins only revealed walls, so its shape tells nothing of what lies in the fog.
    return this.stamp(this.walls, paintWall, this.neighbours(x, y, REVEALED | PASSAGE));
  }

  /** The neighbours which, of the flags in `among`, have `REVEALED` alone. */
  private neighbours(x: number, y: number, among: number): number {
    let mask = 0;
    for (let side = 0; side < 8; side++) {
      if ((this.picture.at(x + AROUND_X[side]!, y + AROUND_Y[side]!) & among) === REVEALED) mask |= 1 << side;
    }
    return mask;
  }

  private stamp(stamps: OffscreenCanvas[], paint: StampPainter, neighbours: number): OffscreenCanvas {
    let stamp = stamps[neighbours];
    if (!stamp) {
      stamp = stamps[neighbours] = watchForReset(new OffscreenCanvas(this.size, this.size));
      paint(stamp.getContext('2d', { alpha: false })!, this.size, neighbours);
    }
    return stamp;
  }

  /** The way out from wherever the runner stands is the path and the trail, less the stretch that they share. */
  private paintLines(context: Context, style: number, x: number, y: number, left: number, top: number): void {
    const pathShown = (style & (PATH | GUIDED)) !== 0;
    let onWayOut = false;
    for (const direction of DIRECTIONS) {
      const shared = style & this.picture.at(x + STEP_X[direction], y + STEP_Y[direction]) & (TRAIL | PATH);
      if (shared === 0) continue;
      const leadsOut = pathShown && shared !== (TRAIL | PATH);
      onWayOut ||= leadsOut;
      const width = shared & TRAIL ? this.trailWidth : centredWidth(this.size, style & LOOKED_AT ? 0.34 : 0.06);
      const margin = (this.size - width) / 2;
      context.fillStyle = shared & TRAIL ? PALETTE.trail : PALETTE.path;
      context.fillRect(
        left + (STEP_X[direction] < 0 ? 0 : margin),
        top + (STEP_Y[direction] < 0 ? 0 : margin),
        width + Math.abs(STEP_X[direction]) * margin,
        width + Math.abs(STEP_Y[direction]) * margin,
      );
    }
    if (onWayOut) this.paintBead(context, left, top, 0.17, PALETTE.path);
  }

  private paintBead(context: Context, left: number, top: number, radius: number, colour: string): void {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(left + this.size / 2, top + this.size / 2, Math.max(1, this.size * radius), 0, 2 * Math.PI);
    context.fill();
  }
}
