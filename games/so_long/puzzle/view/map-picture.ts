import type { Leg } from '../rules/route';
import { buildOrdinaryLevel } from '../rules/ordinary-level';
import { buildLevel } from '../rules/level';
import type { World } from '../../shared/worlds';
import { dotColour, drawPlan, FAULT_COLOUR, INK } from './plan';
import { drawRoute } from './route-line';
import { type Context, drawFrame, frameOf, partOf, TILE } from '../../shared/view/sheet';
import { drawSkinPart, hasOwnGround, type Skin } from '../../shared/view/skin';
import { type Ground, Terrain } from '../../shared/view/terrain';

/** A still picture of a map. */
type Spot = { readonly x: number; readonly y: number };

export interface MapPictureOptions {
  readonly rows: readonly string[];
  readonly world?: World;
  readonly skin?: Skin;
  /** Must be given for an invalid map, which is drawn bare, without the forest that would hide its edges. */
  readonly marks?: readonly Spot[];
  readonly route?: readonly Leg[];
  /** The move of the route, counted from 1, at which par was lost. */
  readonly lostAt?: number;
}

/** Below this tile size the art cannot be made out, so flat colours are used. */
const LEAST_ART_SIZE = 6;
/** The flat colours are ours, so a skin is kept for longer. */
const LEAST_SKIN_SIZE = 3;
const LEAST_MARK_SIZE = 6;

interface Grid extends Ground {
  readonly cells: readonly ArrayLike<string>[];
}

function toGrid(rows: readonly string[]): Grid {
  const cells = rows.map((row) => (/[^01PCE]/.test(row) ? [...row] : row));
  const width = Math.max(1, ...cells.map((row) => row.length));
  const walls = new Uint8Array(width * rows.length);
  cells.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] === '1') walls[y * width + x] = 1;
  });
  return { cells, width, height: rows.length, walls };
}

function eachThing({ cells }: Grid, visit: (cell: string, x: number, y: number) => void): void {
  cells.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) if (row[x] !== '0' && row[x] !== '1') visit(row[x]!, x, y);
  });
}

/** The grid in tiles of `size` pixels, with `marginX` and `marginY` tiles of forest around it. */
function drawArt(
  sheet: ImageBitmap,
  grid: Grid,
  portrait: MapPictureOptions,
  size: number,
  marginX: number,
  marginY: number,
): OffscreenCanvas {
  const { rows, world = 'forest', marks, skin = {} } = portrait;
  const isOrdinary = /^[01PC]*E[01PC]*$/.test(rows.join(''));
  const level = marks ? undefined : isOrdinary ? buildOrdinaryLevel(rows) : buildLevel(rows);
  const canvas = new OffscreenCanvas((grid.width + 2 * marginX) * size, (grid.height + 2 * marginY) * size);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingEnabled = false;
  context.translate(marginX * size, marginY * size);
  const terrain = new Terrain(sheet, level ?? grid, world, size, skin);
  for (let y = -marginY; y < grid.height + marginY; y++) {
    const end = marks ? grid.cells[y]!.length : grid.width + marginX;
    for (let x = -marginX; x < end; x++) terrain.paint(context, x, y, x * size, y * size);
  }
  context.font = `700 ${size * 0.75}px sans-serif`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = INK;
  eachThing(grid, (cell, x, y) => {
    // An invalid map has its file's letters, which mean nothing yet.
    const part = level || 'PCE'.includes(cell) ? partOf(cell) : undefined;
    if (!part) context.fillText(cell, (x + 0.5) * size, (y + 0.55) * size, size);
    else if (part === 'ice') return;
    else if (skin[part]) drawSkinPart(context, { picture: skin[part].main }, x * size, y * size, size);
    else drawFrame(context, sheet, frameOf(cell, world, level?.hatch ?? false)!, x * size, y * size, size);
  });
  return canvas;
}

function drawFlat(context: Context, grid: Grid, world: World, size: number): void {
  context.imageSmoothingEnabled = size < 2;
  context.drawImage(drawPlan(grid, world), 0, 0, grid.width * size, grid.height * size);
  // Where many tiles share a pixel, one thing stands for a block of them, so that the work follows the picture's size.
  const block = Math.ceil(1 / size);
  eachThing(grid, (cell, x, y) => {
    const part = partOf(cell) ?? 'wanderer';
    const isLandmark = part === 'hero' || part === 'exit' || part === 'portal';
    if (!isLandmark && (x % block > 0 || y % block > 0)) return;
    const side = isLandmark ? Math.max(size, 4) : size * block;
    context.fillStyle = dotColour(part, world);
    context.fillRect((x + 0.5) * size - side / 2, (y + 0.5) * size - side / 2, side, side);
  });
}

/** A light frame inside the red one, so that a mark shows without colour vision. */
function drawMarks(context: Context, marks: readonly Spot[], size: number): void {
  const side = Math.max(size, LEAST_MARK_SIZE);
  const line = Math.max(1, Math.round(side / 14));
  context.fillStyle = `${FAULT_COLOUR}55`;
  context.lineWidth = line;
  for (const { x, y } of marks) {
    const left = (x + 0.5) * size - side / 2;
    const top = (y + 0.5) * size - side / 2;
    context.fillRect(left, top, side, side);
    context.strokeStyle = FAULT_COLOUR;
    context.strokeRect(left + line / 2, top + line / 2, side - line, side - line);
    context.strokeStyle = '#ffffff';
    context.strokeRect(left + 1.5 * line, top + 1.5 * line, side - 3 * line, side - 3 * line);
  }
}

/** Fills the context's canvas, with the grid as large as it fits. */
export function drawMapPicture(context: Context, sheet: ImageBitmap, portrait: MapPictureOptions): void {
  const { width, height } = context.canvas;
  const grid = toGrid(portrait.rows);
  const room = Math.min(width / grid.width, height / grid.height);
  const isSkinned = hasOwnGround(portrait.skin ?? {});
  // Only our own art needs a whole multiple of its size.
  const size = room >= TILE && !isSkinned ? room - (room % TILE) : room >= 2 ? Math.floor(room) : room;
  const left = Math.round((width - grid.width * size) / 2);
  const top = Math.round((height - grid.height * size) / 2);
  context.translate(left, top);
  context.imageSmoothingQuality = 'high';
  if (size >= (isSkinned ? LEAST_SKIN_SIZE : LEAST_ART_SIZE)) {
    const marginX = portrait.marks ? 0 : Math.ceil(left / size);
    const marginY = portrait.marks ? 0 : Math.ceil(top / size);
    const artSize = isSkinned ? size : Math.max(size, TILE);
    const art = drawArt(sheet, grid, portrait, artSize, marginX, marginY);
    context.imageSmoothingEnabled = size < TILE;
    context.drawImage(
      art,
      -marginX * size,
      -marginY * size,
      (art.width / artSize) * size,
      (art.height / artSize) * size,
    );
  } else {
    drawFlat(context, grid, portrait.world ?? 'forest', size);
  }
  if (portrait.route) drawRoute(context, portrait.route, portrait.lostAt, grid.width, size);
  if (portrait.marks) drawMarks(context, portrait.marks, size);
}
