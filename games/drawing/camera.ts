import { clamp } from '../core/numbers';

/** Where the view begins along one axis: a world that fits is centred, and a larger one follows `focus` to its edges. */
export function cameraStart(focus: number, worldSize: number, viewSize: number): number {
  if (worldSize <= viewSize) return Math.round((worldSize - viewSize) / 2);
  return Math.round(clamp(focus - viewSize / 2, 0, worldSize - viewSize));
}
