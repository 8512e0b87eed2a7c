import { rowOf } from '../rules/grid';
import type { Floor } from '../rules/state';
import { blankCanvas, box, type Context, noise, TILE } from './canvas';
import { type Theme, THEMES } from './themes';

/** Walls are seen a little from the south, so this much of one is its face. */
export const FACE = 10;

function rolls(seed: number): (bound: number) => number {
  let count = 0;
  return (bound) => Math.floor(noise(seed, count++) * bound);
}

export function hasOrnament({ open, width, depth }: Floor, tile: number): boolean {
  return open[tile] === 0 && open[tile + width] === 1 && noise(tile, -depth) < 0.13;
}

/** A floor in full light. Tiles are painted when they first come on screen, and again if a pick has changed them. */
export class Terrain {
  readonly depth: number;
  private readonly context: Context;
  private readonly theme: Theme;
  /** For each tile, which of it and its neighbours were open when it was painted. */
  private readonly painted: Int8Array;

  constructor({ width, height, depth, algorithm }: Floor) {
    this.depth = depth;
    this.context = blankCanvas(width * TILE, height * TILE);
    this.theme = THEMES[algorithm];
    this.painted = new Int8Array(width * height).fill(-1);
  }

  get canvas(): OffscreenCanvas {
    return this.context.canvas;
  }

  update(floor: Floor, tile: number): void {
    const { open, width } = floor;
    const at = (offset: number): number => open[tile + offset] ?? 0;
    const shape = at(0) | (at(-width) << 1) | (at(1) << 2) | (at(width) << 3) | (at(-1) << 4);
    if (this.painted[tile] === shape) return;
    this.painted[tile] = shape;
    const roll = rolls(tile + 4096 * this.depth);
    this.context.setTransform(1, 0, 0, 1, (tile % width) * TILE, rowOf(floor, tile) * TILE);
    if (at(0)) this.paintGround(roll, !at(-width), !at(-1));
    else this.paintWall(roll, { north: at(-width), east: at(1), south: at(width), west: at(-1) });
  }

  destroy(): void {
    this.canvas.width = this.canvas.height = 0;
  }

  private paintGround(roll: (bound: number) => number, wallAbove: boolean, wallBeside: boolean): void {
    const { context, theme } = this;
    box(context, theme.ground, 0, 0, TILE, TILE);
    theme.paintGround(context, roll);
    for (const depth of [2, 5]) {
      if (wallAbove) box(context, 'rgb(10 5 20 / 0.25)', 0, 0, TILE, depth);
      if (wallBeside) box(context, 'rgb(10 5 20 / 0.16)', 0, 0, depth - 1, TILE);
    }
  }

  private paintWall(roll: (bound: number) => number, open: Record<'north' | 'east' | 'south' | 'west', number>): void {
    const { context, theme } = this;
    box(context, theme.top, 0, 0, TILE, TILE);
    theme.paintTop(context, roll);
    if (open.north) box(context, theme.rim, 0, 0, TILE, 1);
    if (open.west) box(context, theme.rim, 0, 0, 1, TILE);
    if (open.east) box(context, theme.rim, TILE - 1, 0, 1, TILE);
    if (!open.south) return;
    const top = TILE - FACE;
    box(context, theme.joint, 0, top, TILE, FACE);
    for (let course = 0; course < 3; course++) {
      for (let x = course % 2 === 0 ? 0 : -4; x < TILE; x += 8) {
        const [left, y] = [Math.max(0, x), top + 1 + course * 3];
        const length = Math.min(TILE, x + 7) - left;
        box(context, theme.face, left, y, length, 2);
        box(context, `rgb(0 0 0 / ${0.05 * roll(4) + 0.07 * course})`, left, y, length, 2);
      }
    }
    box(context, theme.rim, 0, top - 1, TILE, 2);
  }
}
