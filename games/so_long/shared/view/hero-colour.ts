import type { Context } from './sheet';

/** The hood is the only part of the hero whose red is this many times its green. */
const HOOD_REDNESS = 2.05;
/** The red of the hood's middle shade, which becomes the colour itself. */
const HOOD_RED = 205;

/** Dyes the hood in a picture of the hero, which must be all that the canvas holds. `colour` is `#rrggbb`. */
export function dyeHood(context: Context, colour: string): void {
  const dye = [1, 3, 5].map((start) => parseInt(colour.slice(start, start + 2), 16));
  const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const { data } = image;
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const red = data[pixel]!;
    if (red < 60 || red < HOOD_REDNESS * data[pixel + 1]!) continue;
    dye.forEach((channel, index) => (data[pixel + index] = channel * (red / HOOD_RED)));
  }
  context.putImageData(image, 0, 0);
}
