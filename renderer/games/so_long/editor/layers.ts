import { canvasResets, watchForReset } from '../../../../games/drawing/resets';
import { drawPlan, gemColour } from '../../../../games/so_long/puzzle/view/plan';
import type { Ground } from '../../../../games/so_long/shared/view/terrain';
import type { World } from '../../../../games/so_long/shared/worlds';
import { type Rows, TILES, widthOf } from './model/grid';
import type { Inspection } from './model/inspection';

export const WORLD: World = 'forest';
/** Dark violet at 60%, as the bytes of a little-endian pixel. */
const CUT_OFF_PIXEL = 0x99_70_18_40;

/** What drawing needs of the whole map. Only changed rows are redone, so a stroke stays quick on the largest. */
export class Layers implements Ground {
  width = 0;
  height = 0;
  walls = new Uint8Array(0);
  /** The map at one pixel to a tile. */
  readonly plan = watchForReset(new OffscreenCanvas(1, 1));
  /** A shade over the tiles that are out of reach, at the same scale. */
  readonly shade = watchForReset(new OffscreenCanvas(1, 1));
  private resets = canvasResets();
  private rows: Rows = [];
  private inspection: Inspection | undefined;

  update(rows: Rows, inspection: Inspection): void {
    if (this.resets !== canvasResets()) {
      this.resets = canvasResets();
      this.rows = [];
      this.inspection = undefined;
    }
    if (rows !== this.rows) this.updateRows(rows);
    if (inspection !== this.inspection) this.updateShade(inspection);
  }

  private updateRows(rows: Rows): void {
    const width = widthOf(rows);
    if (width !== this.width || rows.length !== this.height) {
      this.plan.width = this.width = width;
      this.plan.height = this.height = rows.length;
      this.walls = new Uint8Array(width * rows.length);
      this.rows = [];
    }
    const top = rows.findIndex((row, y) => row !== this.rows[y]);
    const changed = rows.slice(top, rows.findLastIndex((row, y) => row !== this.rows[y]) + 1);
    this.rows = rows;
    if (top < 0) return;

    const walls = this.walls.subarray(top * width, (top + changed.length) * width);
    changed.forEach((row, y) => {
      for (let x = 0; x < width; x++) walls[y * width + x] = row[x] === TILES.wall ? 1 : 0;
    });
    const context = this.plan.getContext('2d')!;
    context.drawImage(drawPlan({ width, height: changed.length, walls }, WORLD), 0, top);
    context.fillStyle = gemColour(WORLD);
    changed.forEach((row, y) => {
      for (const gems of row.matchAll(/C+/g)) context.fillRect(gems.index, top + y, gems[0].length, 1);
    });
  }

  private updateShade(inspection: Inspection): void {
    this.inspection = inspection;
    if (inspection.cutOffCount === 0) return;
    const image = new ImageData(this.width, this.height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let tile = 0; tile < pixels.length; tile++) if (inspection.cutOff[tile]) pixels[tile] = CUT_OFF_PIXEL;
    this.shade.width = this.width;
    this.shade.height = this.height;
    this.shade.getContext('2d')!.putImageData(image, 0, 0);
  }
}
