import type { SeatLook } from '../view';

export type Context = OffscreenCanvasRenderingContext2D;

export const INK = '#0b0e17';

export function blend(colour: string, other: string, percent: number): string {
  return `color-mix(in srgb, ${colour}, ${other} ${percent}%)`;
}

export function faded(colour: string, percent: number): string {
  return blend(colour, 'transparent', 100 - percent);
}

/** A round badge of the seat's colour with its emblem, around the origin. It tells players apart without colour too. */
export function paintBadge(context: Context, { colour, emblem }: SeatLook, radius: number): void {
  const disc = (fill: string, share: number): void => {
    context.fillStyle = fill;
    context.beginPath();
    context.arc(0, 0, radius * share, 0, 2 * Math.PI);
    context.fill();
  };
  disc(INK, 1);
  disc(colour, 0.92);
  disc(blend(colour, INK, 82), 0.76);
  const shades: Record<string, string> = { '#': colour, o: blend(colour, '#fff', 55), x: blend(colour, INK, 35) };
  const pixel = (1.08 * radius) / emblem.length;
  // One path for each shade, so that no seam shows between its pixels.
  for (const [letter, shade] of Object.entries(shades)) {
    context.beginPath();
    emblem.forEach((row, y) => {
      for (let x = 0; x < row.length; x++)
        if (row[x] === letter)
          context.rect((x - row.length / 2) * pixel, (y - emblem.length / 2) * pixel, pixel, pixel);
    });
    context.fillStyle = shade;
    context.fill();
  }
}

export function paintGlow(context: Context, colour: string, radius: number, percent: number): void {
  const light = context.createRadialGradient(0, 0, 0, 0, 0, radius);
  light.addColorStop(0, faded(colour, percent));
  light.addColorStop(0.45, faded(colour, percent * 0.4));
  light.addColorStop(1, faded(colour, 0));
  context.fillStyle = light;
  context.fillRect(-radius, -radius, 2 * radius, 2 * radius);
}
