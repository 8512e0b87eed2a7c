import type { Leg } from '../../../../games/so_long/puzzle/rules/route';
import { EXIT_COLOUR, FAULT_COLOUR, HERO_COLOUR, INK, ROUTE_COLOUR } from '../../../../games/so_long/puzzle/view/plan';
import { type Context, drawFrame, frameOf } from '../../../../games/so_long/shared/view/sheet';
import { Terrain } from '../../../../games/so_long/shared/view/terrain';
import { type Rows, TILES } from './model/grid';
import { type Layers, WORLD } from './layers';
import type { Inspection } from './model/inspection';

/** In smaller tiles flat colours read better, and there are too many to draw one by one. */
const LEAST_ART_SIZE = 16;
const LEAST_SPOT_SIZE = 8;

export interface Picture {
  readonly rows: Rows;
  readonly inspection: Inspection;
  readonly route: readonly Leg[] | undefined;
  /** A tile's side, and the map's corner on the canvas. */
  readonly size: number;
  readonly left: number;
  readonly top: number;
}

/** The tiles in view: from `x0` and `y0`, up to but without `x1` and `y1`. */
interface VisibleTiles {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
}

function isVisible({ x0, y0, x1, y1 }: VisibleTiles, x: number, y: number): boolean {
  return x >= x0 - 1 && x <= x1 && y >= y0 - 1 && y <= y1;
}

function stretch(context: Context, layer: OffscreenCanvas, { x0, y0, x1, y1 }: VisibleTiles, size: number): void {
  context.drawImage(layer, x0, y0, x1 - x0, y1 - y0, x0 * size, y0 * size, (x1 - x0) * size, (y1 - y0) * size);
}

function drawArt(context: Context, sheet: ImageBitmap, layers: Layers, picture: Picture, visible: VisibleTiles): void {
  const { rows, inspection, size } = picture;
  const terrain = new Terrain(sheet, layers, WORLD, size);
  const hatch = inspection.report.notes.some((note) => note.code === 'exit-crossing');
  context.font = `700 ${size * 0.7}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  for (let y = visible.y0; y < visible.y1; y++) {
    const row = rows[y]!;
    for (let x = visible.x0; x < Math.min(visible.x1, row.length); x++) {
      const cell = row[x]!;
      terrain.paint(context, x, y, x * size, y * size);
      if (cell === TILES.wall || cell === TILES.floor) continue;
      const frame = frameOf(cell, WORLD, hatch);
      context.fillStyle = INK;
      if (frame) drawFrame(context, sheet, frame, x * size, y * size, size);
      else context.fillText(cell, (x + 0.5) * size, (y + 0.55) * size, size);
    }
  }
  context.fillStyle = `${INK}24`;
  const { x0, y0, x1, y1 } = visible;
  for (let x = x0 + 1; x < x1; x++) context.fillRect(x * size, y0 * size, 1, (y1 - y0) * size);
  for (let y = y0 + 1; y < y1; y++) context.fillRect(x0 * size, y * size, (x1 - x0) * size, 1);
}

/** A square on a tile that stays large enough to see at any zoom. */
function spot(context: Context, x: number, y: number, size: number, colour: string, rim: string): void {
  const side = Math.max(size, LEAST_SPOT_SIZE);
  const left = Math.round((x + 0.5) * size - side / 2);
  const top = Math.round((y + 0.5) * size - side / 2);
  const line = Math.max(1, Math.round(side / 20));
  context.fillStyle = colour;
  context.fillRect(left, top, side, side);
  context.strokeStyle = rim;
  context.lineWidth = line;
  context.strokeRect(left + line / 2, top + line / 2, side - line, side - line);
}

function drawFlat(context: Context, layers: Layers, { rows, size }: Picture, visible: VisibleTiles): void {
  stretch(context, layers.plan, visible, size);
  for (let y = visible.y0; y < visible.y1; y++) {
    const hero = rows[y]!.indexOf(TILES.hero);
    const exit = rows[y]!.indexOf(TILES.exit);
    if (hero >= 0) spot(context, hero, y, size, HERO_COLOUR, INK);
    if (exit >= 0) spot(context, exit, y, size, EXIT_COLOUR, INK);
  }
}

function drawRoute(context: Context, route: readonly Leg[], width: number, size: number, visible: VisibleTiles): void {
  context.beginPath();
  for (const { from, entered } of route) {
    const [x0, y0, x1, y1] = [from % width, Math.floor(from / width), entered % width, Math.floor(entered / width)];
    if (!isVisible(visible, x0, y0) && !isVisible(visible, x1, y1)) continue;
    context.moveTo((x0 + 0.5) * size, (y0 + 0.5) * size);
    context.lineTo((x1 + 0.5) * size, (y1 + 0.5) * size);
  }
  if (size >= LEAST_ART_SIZE) {
    context.lineJoin = context.lineCap = 'round';
    context.strokeStyle = `${INK}99`;
    context.lineWidth = size / 6;
    context.stroke();
  }
  context.strokeStyle = ROUTE_COLOUR;
  context.lineWidth = Math.max(1, size / 12);
  context.stroke();
}

/** Draws the part of the map that falls on the context's canvas. */
export function drawBoard(context: Context, sheet: ImageBitmap, layers: Layers, picture: Picture): void {
  const { rows, inspection, route, size, left, top } = picture;
  layers.update(rows, inspection);
  const visible = {
    x0: Math.max(0, Math.floor(-left / size)),
    y0: Math.max(0, Math.floor(-top / size)),
    x1: Math.min(layers.width, Math.ceil((context.canvas.width - left) / size)),
    y1: Math.min(layers.height, Math.ceil((context.canvas.height - top) / size)),
  };
  context.reset();
  context.translate(left, top);
  context.imageSmoothingEnabled = size < 1;
  if (size >= LEAST_ART_SIZE) drawArt(context, sheet, layers, picture, visible);
  else drawFlat(context, layers, picture, visible);
  if (inspection.cutOffCount > 0) stretch(context, layers.shade, visible, size);
  if (route) drawRoute(context, route, layers.width, size, visible);
  // The white rim shows a fault without colour vision.
  for (const { x, y } of inspection.report.marks) {
    if (isVisible(visible, x, y)) spot(context, x, y, size, `${FAULT_COLOUR}80`, '#ffffff');
  }
}
