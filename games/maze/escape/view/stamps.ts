import { PALETTE } from './palette';

type Context = OffscreenCanvasRenderingContext2D;

/** A tile's eight neighbours, clockwise from the one above. A set of them is a mask with one bit for each. */
export const AROUND_X = [0, 1, 1, 1, 0, -1, -1, -1] as const;
export const AROUND_Y = [-1, -1, 0, 1, 1, 1, 0, -1] as const;

/** A width near `share` of a tile that lies on whole pixels when it is centred. */
export function centredWidth(size: number, share: number): number {
  const width = Math.max(1, Math.round(size * share));
  return width + ((size - width) % 2);
}

function fill(context: Context, size: number, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(0, 0, size, size);
}

function dot(context: Context, size: number, colour: string): void {
  if (size < 10) return;
  const side = centredWidth(size, 0.06);
  context.fillStyle = colour;
  context.fillRect((size - side) / 2, (size - side) / 2, side, side);
}

/** Bars from the middle to each wall beside the tile. They run on past its edges, so that their glow has no seams. */
function paintBars(context: Context, size: number, walls: number, width: number, colour: string): void {
  const reach = size * 2;
  const has = (side: number): boolean => (walls & (1 << (side & 7))) !== 0;
  context.fillStyle = context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = 'round';
  context.beginPath();
  context.moveTo(0, 0);
  context.lineTo(0, 0.01);
  for (let side = 0; side < 8; side += 2) {
    if (!has(side)) continue;
    context.moveTo(0, 0);
    context.lineTo(AROUND_X[side]! * reach, AROUND_Y[side]! * reach);
  }
  context.stroke();
  // Four walls in a square make one slab.
  context.beginPath();
  for (let corner = 1; corner < 8; corner += 2) {
    if (has(corner - 1) && has(corner) && has(corner + 1)) {
      context.rect(0, 0, AROUND_X[corner]! * reach, AROUND_Y[corner]! * reach);
    }
  }
  context.fill();
}

export function paintFloor(context: Context, size: number): void {
  fill(context, size, PALETTE.floor);
  dot(context, size, PALETTE.floorDot);
}

export function paintWall(context: Context, size: number, walls: number): void {
  const width = centredWidth(size, size < 10 ? 0.25 : 0.42);
  const depth = Math.floor(size * 0.26);
  const rim = Math.max(1, Math.round(size * 0.05));
  fill(context, size, PALETTE.floor);
  context.translate(size / 2, size / 2 + Math.ceil(depth / 2));
  context.shadowColor = PALETTE.wallGlow;
  context.shadowBlur = size * 0.26;
  for (let layer = 0; layer <= depth; layer++) {
    if (layer > 0) context.translate(0, -1);
    paintBars(context, size, walls, width, PALETTE.wallSide);
    context.shadowBlur = 0;
  }
  if (width <= 2 * rim) return paintBars(context, size, walls, width, PALETTE.thinWall);
  paintBars(context, size, walls, width, PALETTE.wallRim);
  paintBars(context, size, walls, width - 2 * rim, PALETTE.wallTop);
}

/** The floor's light spills over from the `revealed` neighbours, which softens the fog's edge. */
export function paintFog(context: Context, size: number, revealed: number): void {
  fill(context, size, PALETTE.fog);
  dot(context, size, PALETTE.fogDot);
  context.fillStyle = context.shadowColor = PALETTE.floor;
  context.shadowBlur = size * 0.5;
  for (let side = 0; side < 8; side++) {
    if (revealed & (1 << side)) context.rect(AROUND_X[side]! * size, AROUND_Y[side]! * size, size, size);
  }
  context.fill();
  context.fill();
}
