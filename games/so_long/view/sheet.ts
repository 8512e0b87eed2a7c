import FRAMES from '../../../assets/art/so_long/sheet.json';
import sheetUrl from '../../../assets/art/so_long/sheet.png';

/** The side of a tile, and of every frame, in pixels of the art. */
export const TILE = 32;
export const FRAMES_PER_ANIMATION = 6;
export const FRAME_MS = 150;

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

const CORNERS: Readonly<Record<string, readonly number[]>> = FRAMES;

let loading: Promise<ImageBitmap> | undefined;

/** The sprite sheet, loaded once. Nothing here needs Pixi, so that menus can draw maps too. */
export function loadSheet(): Promise<ImageBitmap> {
  if (!loading) {
    const image = new Image();
    image.src = sheetUrl;
    loading = image.decode().then(() => createImageBitmap(image));
  }
  return loading;
}

export function frameCorner(name: string): readonly [x: number, y: number] {
  const corner = CORNERS[name];
  if (!corner) throw new Error(`The sprite sheet has no frame ${name}`);
  return corner as [number, number];
}

export function drawFrame(
  context: Context,
  sheet: ImageBitmap,
  name: string,
  left: number,
  top: number,
  size: number,
): void {
  const [x, y] = frameCorner(name);
  context.drawImage(sheet, x, y, TILE, TILE, left, top, size, size);
}

/** Which frame of a looping animation shows at `timeMs`. */
export function frameAt(timeMs: number, phase = 0): number {
  return (Math.floor(timeMs / FRAME_MS) + phase) % FRAMES_PER_ANIMATION;
}
