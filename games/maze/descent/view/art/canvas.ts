import { clamp } from '../../../../core/numbers';
import { canvasResets, watchForReset } from '../../../../drawing/resets';
import type { Point } from '../../rules/grid';

/** The side of a tile, in the picture's own pixels. */
export const TILE = 24;

export type Context = OffscreenCanvasRenderingContext2D;
/** Red, green and blue, as in `rgb(…)`. */
export type Tint = `${number} ${number} ${number}`;

export function blankCanvas(width: number, height: number): Context {
  const context = watchForReset(new OffscreenCanvas(Math.max(1, width), Math.max(1, height))).getContext('2d');
  if (!context) throw new Error('No 2D canvas is available');
  context.imageSmoothingEnabled = false;
  return context;
}

export function box(context: Context, colour: string, x: number, y: number, width: number, height: number): void {
  context.fillStyle = colour;
  context.fillRect(Math.round(x), Math.round(y), width, height);
}

export function disc(context: Context, colour: string, x: number, y: number, across: number, down = across): void {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  context.fill();
}

/** A frame has dozens of glows, and without a GPU a picture is several times quicker to draw than a gradient. */
const glows = { resets: 0, made: new Map<string, OffscreenCanvas>() };

function glowPicture(tint: Tint, radius: number): OffscreenCanvas {
  if (glows.resets !== canvasResets()) Object.assign(glows, { resets: canvasResets(), made: new Map() });
  const id = `${tint} ${radius}`;
  const made = glows.made.get(id);
  if (made) return made;
  const context = blankCanvas(2 * radius, 2 * radius);
  const gradient = context.createRadialGradient(radius, radius, 0, radius, radius, radius);
  gradient.addColorStop(0, `rgb(${tint})`);
  gradient.addColorStop(0.4, `rgb(${tint} / 0.35)`);
  gradient.addColorStop(1, `rgb(${tint} / 0)`);
  context.fillStyle = gradient;
  context.fillRect(0, 0, 2 * radius, 2 * radius);
  glows.made.set(id, context.canvas);
  return context.canvas;
}

/** Adds light to what is there. */
export function glow(context: Context, tint: Tint, { x, y }: Point, radius: number, strength: number): void {
  const { globalAlpha } = context;
  // Large ones come in fewer sizes, so that few are kept.
  const size = radius < 24 ? Math.ceil(radius) : 4 * Math.round(radius / 4);
  context.globalCompositeOperation = 'lighter';
  context.globalAlpha = globalAlpha * clamp(strength, 0, 1);
  context.drawImage(glowPicture(tint, size), Math.round(x) - size, Math.round(y) - size);
  context.globalAlpha = globalAlpha;
  context.globalCompositeOperation = 'source-over';
}

export function inPixels({ x, y }: Point): Point {
  return { x: Math.round(x * TILE), y: Math.round(y * TILE) };
}

/** From 0 up to 1, and always the same for the same numbers. */
export function noise(first: number, second = 0): number {
  let mixed = Math.imul(first + 1, 0x9e3779b1) ^ Math.imul(second + 7, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  return ((mixed ^ (mixed >>> 13)) >>> 0) / 0x1_0000_0000;
}
