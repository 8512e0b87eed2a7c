import FRAMES from '../../../../assets/art/so_long/sheet.json';
import sheetUrl from '../../../../assets/art/so_long/sheet.png';
import { isPiece, PIECE_NAMES, PIECES, type SkinPart } from '../pieces';
import type { World } from '../worlds';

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

const PARTS = new Map<string, SkinPart>([
  ['P', 'hero'],
  ['C', 'gem'],
  ['E', 'exit'],
  ...PIECE_NAMES.map((name) => [PIECES[name].letter, name] as const),
]);

/** What one of a level's own letters puts on the floor. */
export function partOf(letter: string): SkinPart | undefined {
  return PARTS.get(letter);
}

export type Pictured = SkinPart | 'hatch' | 'threat' | 'wait';

/** The still frame of a part, as it is at the start of a map. */
export function frameOfPart(part: Pictured, world: World): string {
  if (isPiece(part)) return `${PIECES[part].animation}/0`;
  if (part === 'threat') return 'threat/right';
  const animations: Partial<Record<Pictured, string>> = {
    hero: 'hero-idle/down',
    floor: `${world}/ground`,
    wall: `${world}/wall/0`,
    gem: `${world}/gem`,
    exit: `${world}/door`,
    hatch: `${world}/hatch`,
    wait: 'waiting',
  };
  return `${animations[part] ?? part}/0`;
}

/** The still frame for one of a level's own letters. Floor, walls and unknown letters have none. */
export function frameOf(letter: string, world: World, hatch: boolean): string | undefined {
  const part = partOf(letter);
  return part && frameOfPart(part === 'exit' && hatch ? 'hatch' : part, world);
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
