import { lerp } from '../../../core/numbers';
import type { Colour } from '../rules/colours';

export type Rgb = readonly [number, number, number];
export type Context = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;

export const WHITE: Rgb = [255, 255, 255];
export const NIGHT: Rgb = [11, 9, 22];
export const AMBER: Rgb = [255, 184, 77];
export const GLOW: Rgb = [255, 205, 140];
export const PEARL: Rgb = [255, 240, 214];
export const MAGNET: Rgb = [130, 240, 255];

export const BRICK_COLOURS: Readonly<Record<Colour, Rgb>> = {
  yellow: [250, 204, 50],
  brown: [168, 104, 56],
  red: [238, 58, 62],
  blue: [52, 136, 250],
  purple: [170, 84, 244],
  green: [52, 204, 106],
};

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

/** Towards white for a positive amount, and towards the night for a negative one. */
export function shade(colour: Rgb, amount: number): Rgb {
  return mix(colour, amount > 0 ? WHITE : NIGHT, Math.abs(amount));
}

export function css([red, green, blue]: Rgb, alpha = 1): string {
  return `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${alpha})`;
}

export function withStops(gradient: CanvasGradient, ...stops: (readonly [number, string])[]): CanvasGradient {
  for (const [offset, colour] of stops) gradient.addColorStop(offset, colour);
  return gradient;
}

/** A fixed number from 0 up to 1 for each whole number, for details that must look random and never flicker. */
export function grain(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 15) ^ 0x5bd1e995, 0x2c1b3c6d);
  return (Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39) >>> 8) / 0x1000000;
}
