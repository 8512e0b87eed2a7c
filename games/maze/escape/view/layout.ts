import { clamp } from '../../../core/numbers';
import type { Viewport } from '../../../drawing/view';

// In CSS pixels.
const LARGEST_TILE = 72;
/** With smaller tiles than this, the camera moves in and follows the runner. */
const SMALLEST_PLAYABLE_TILE = 13;
const CLOSE_UP_TILE = 26;
/** The fewest tiles that a close-up should show across its shorter side. */
const CLOSE_UP_SPAN = 17;

/** The room around the maze, in tiles. */
export const MARGIN = 0.5;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The largest tile, in device pixels, at which all of the maze shows. */
export function wholeMazeTile(maze: Size, { width, height, pixelRatio }: Viewport): number {
  const fit = Math.min(width / (maze.width + 2 * MARGIN), height / (maze.height + 2 * MARGIN));
  return Math.floor(clamp(fit, 1, LARGEST_TILE * pixelRatio));
}

export function playingTile(maze: Size, viewport: Viewport): number {
  const { width, height, pixelRatio } = viewport;
  const whole = wholeMazeTile(maze, viewport);
  const smallest = SMALLEST_PLAYABLE_TILE * pixelRatio;
  if (whole >= smallest) return whole;
  return Math.round(clamp(Math.min(width, height) / CLOSE_UP_SPAN, smallest, CLOSE_UP_TILE * pixelRatio));
}
