import type { Cut } from '../shared/skin-slots';
import type { Pixels } from './xpm';

/** A sheet is at least this many times as wide as a frame, and has at least this many in its first row. */
const LEAST_FRAMES = 3;
const LEAST_FRAME_SIDE = 12;

/** The stretches of a line in which something is drawn. */
function runsIn(length: number, isDrawn: (place: number) => boolean): { start: number; length: number }[] {
  const marks = Array.from({ length }, (_, place) => (isDrawn(place) ? 'x' : ' ')).join('');
  return [...marks.matchAll(/x+/g)].map((run) => ({ start: run.index, length: run[0].length }));
}

/** The first figure of a sheet, if the picture is rows of figures with nothing between them. */
export function firstFrameOf({ width, height, data }: Pixels): Cut | undefined {
  const hasPixel = (first: number, count: number, step: number): boolean => {
    for (let index = 0; index < count; index++) if (data[4 * (first + index * step) + 3]! > 0) return true;
    return false;
  };
  const [row] = runsIn(height, (y) => hasPixel(y * width, width, 1));
  if (!row || row.length < LEAST_FRAME_SIDE || width < LEAST_FRAMES * row.length) return undefined;
  const figures = runsIn(width, (x) => hasPixel(row.start * width + x, row.length, width));
  return figures.length < LEAST_FRAMES ? undefined : [figures[0]!.start, row.start, figures[0]!.length, row.length];
}

/** Clears a colour that the project's own drawing code skips, if the picture has it in a corner. `keys` are `0xrrggbb`. */
export function clearColourKey({ width, height, data }: Pixels, keys: ReadonlySet<number>): void {
  const colourAt = (pixel: number): number =>
    (data[4 * pixel]! << 16) | (data[4 * pixel + 1]! << 8) | data[4 * pixel + 2]!;
  const key = [0, width - 1, width * (height - 1), width * height - 1].map(colourAt).find((colour) => keys.has(colour));
  if (key === undefined) return;
  for (let pixel = 0; pixel < width * height; pixel++) if (colourAt(pixel) === key) data[4 * pixel + 3] = 0;
}
