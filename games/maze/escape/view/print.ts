import { clamp } from '../../../core/numbers';
import type { MazeLevel } from '../rules/state';
import { goalsOf } from '../rules/floor-plan';

/** About A4's width at 300 dots to the inch. */
const LONGER_SIDE = 2400;
const LARGEST_TILE = 120;
/** Room for the caption under a narrow maze. */
const NARROWEST_PAGE = 1000;
const MARGIN = 80;
const CAPTION_SIZE = 34;

// These paint in units of one tile, with the middle of tile (0, 0) at the origin.

function paintWalls(context: OffscreenCanvasRenderingContext2D, { width, height, open }: MazeLevel): void {
  const isWall = (x: number, y: number): boolean => x < width && y < height && !open[y * width + x];
  const half = 1 / 8;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isWall(x, y)) continue;
      const right = Number(isWall(x + 1, y));
      const down = Number(isWall(x, y + 1));
      context.fillRect(x - half, y - half, right + 2 * half, 2 * half);
      context.fillRect(x - half, y - half, 2 * half, down + 2 * half);
      if (right && down && isWall(x + 1, y + 1)) context.fillRect(x, y, 1, 1);
    }
  }
}

/** Dots, because without colour a line would pass for a wall. */
function paintPath(context: OffscreenCanvasRenderingContext2D, { width, path }: MazeLevel): void {
  context.beginPath();
  for (const tile of path) context.lineTo(tile % width, Math.floor(tile / width));
  context.lineCap = 'round';
  context.lineWidth = 0.32;
  context.setLineDash([0, 0.5]);
  context.stroke();
}

function paintEnds(context: OffscreenCanvasRenderingContext2D, level: MazeLevel): void {
  const { width, height, start } = level;
  context.beginPath();
  context.arc(start % width, Math.floor(start / width), 0.45, 0, 2 * Math.PI);
  for (const goal of goalsOf(level)) {
    const [x, y] = [goal % width, Math.floor(goal / width)];
    if (y < height - 1) {
      context.rect(x - 0.4, y - 0.4, 0.8, 0.8);
      continue;
    }
    context.moveTo(x - 0.5, y - 0.25);
    context.lineTo(x + 0.5, y - 0.25);
    context.lineTo(x, y + 0.5);
  }
  context.fill();
}

/** A page with a maze in black on white, and a line of text under it. */
export function printMaze(level: MazeLevel, caption: string, withPath: boolean): OffscreenCanvas {
  // A multiple of eight keeps the walls' edges on whole pixels.
  const tile = 8 * Math.floor(clamp(LONGER_SIDE / Math.max(level.width, level.height), 8, LARGEST_TILE) / 8);
  const pageWidth = Math.max(NARROWEST_PAGE, level.width * tile + 2 * MARGIN);
  const canvas = new OffscreenCanvas(pageWidth, level.height * tile + 2 * MARGIN + CAPTION_SIZE);
  const context = canvas.getContext('2d', { alpha: false })!;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = context.strokeStyle = '#000';
  context.font = `${CAPTION_SIZE}px "Inter Variable", sans-serif`;
  context.textAlign = 'center';
  context.fillText(caption, canvas.width / 2, canvas.height - 0.7 * MARGIN, canvas.width - 2 * MARGIN);

  context.setTransform(tile, 0, 0, tile, (canvas.width - (level.width - 1) * tile) / 2, MARGIN + tile / 2);
  paintWalls(context, level);
  paintEnds(context, level);
  if (withPath) paintPath(context, level);
  return canvas;
}
