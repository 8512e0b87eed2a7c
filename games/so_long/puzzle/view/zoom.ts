import { cameraStart } from '../../../drawing/camera';
import type { Viewport } from '../../../drawing/view';
import { TILE } from '../../shared/view/sheet';

/** In CSS pixels to a pixel of the art. */
const FOLLOWING_SCALE = 2;
const LARGEST_SCALE = 5;
/** In CSS pixels. Only half a screen is this narrow, and there seeing the whole map is worth some crispness. */
const NARROW_PANE = 720;
const SMALLEST_SHRUNK_TILE = 14;

/** In tiles, for both sides together. */
export const SPARE_BORDER = 1.5;

export interface Zoom {
  /** Device pixels to a pixel of the art: whole, so that the art stays crisp, unless a narrow pane shrinks it. */
  readonly scale: number;
  readonly scrolls: boolean;
}

/**
 * The largest scale that shows the whole map, or else one that follows the hero; `toggled` picks the other zoom.
 * `spare` tiles of the border may be cut off, since ours merges with the canopy anyway.
 */
export function chooseZoom(
  map: { width: number; height: number },
  viewport: Viewport,
  toggled: boolean,
  spare = SPARE_BORDER,
): Zoom {
  const { width, height, pixelRatio } = viewport;
  const room = Math.min(width / (map.width - spare), height / (map.height - spare));
  const fitting = Math.floor(room / TILE);
  const smallest = Math.max(1, Math.floor(pixelRatio));
  const following = Math.max(smallest + 1, Math.round(FOLLOWING_SCALE * pixelRatio));
  if (fitting < smallest && width < NARROW_PANE * pixelRatio) {
    const shrunk = Math.floor(room);
    const fits = shrunk >= SMALLEST_SHRUNK_TILE * pixelRatio;
    if (fits && !toggled) return { scale: shrunk / TILE, scrolls: false };
    return { scale: toggled && !fits ? following : smallest, scrolls: true };
  }
  // A skin's pictures are of any size, so no scale is crisper than another.
  if (spare === 0 && fitting >= smallest && !toggled)
    return { scale: Math.min(Math.floor(room) / TILE, Math.ceil(LARGEST_SCALE * pixelRatio)), scrolls: false };
  let scale = toggled ? smallest : following;
  if (fitting >= smallest) {
    const whole = Math.min(fitting, Math.ceil(LARGEST_SCALE * pixelRatio));
    scale = toggled ? (whole < following ? following : whole - 1) : whole;
  }
  return { scale, scrolls: scale > fitting };
}

/** The first pixel in view along an axis `tiles` long, with the hero at tile `hero`. */
export function viewStart(
  hero: number,
  tiles: number,
  tileSize: number,
  viewSize: number,
  spare = SPARE_BORDER,
): number {
  const size = tiles * tileSize;
  if (size - spare * tileSize <= viewSize) return Math.round((size - viewSize) / 2);
  return cameraStart((hero + 0.5) * tileSize, size, viewSize);
}
