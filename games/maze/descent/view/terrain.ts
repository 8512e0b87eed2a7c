import { rowOf } from '../rules/grid';
import type { Floor } from '../rules/state';
import { blankCanvas, box, type Context, noise, TILE } from './art/canvas';
import { paintDryGround, type Theme, THEMES } from './art/themes';

/** Walls are seen a little from the south, so this much of one is its face. */
export const FACE = 10;

function rolls(seed: number): (bound: number) => number {
  let count = 0;
  return (bound) => Math.floor(noise(seed, count++) * bound);
}

export function hasOrnament({ open, width, depth, features }: Floor, tile: number): boolean {
  return open[tile] === 0 && !features[tile] && open[tile + width] === 1 && noise(tile, -depth) < 0.17;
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
    const { open, width, feature, features } = floor;
    // Closed roots are a wall to the rules, but grow over ground.
    const at = (offset: number): number => Number(open[tile + offset] === 1 || features[tile + offset]! > 0);
    const isDry = feature === 'water' && !features[tile];
    const shape = at(0) | (at(-width) << 1) | (at(1) << 2) | (at(width) << 3) | (at(-1) << 4) | (Number(isDry) << 5);
    if (this.painted[tile] === shape) return;
    this.painted[tile] = shape;
    const roll = rolls(tile + 4096 * this.depth);
    this.context.setTransform(1, 0, 0, 1, (tile % width) * TILE, rowOf(floor, tile) * TILE);
    if (!at(0)) return this.paintWall(roll, { north: at(-width), east: at(1), south: at(width), west: at(-1) });
    box(this.context, this.theme.ground, 0, 0, TILE, TILE);
    (isDry ? paintDryGround : this.theme.paintGround)(this.context, roll);
    if (floor.hall.includes(tile)) this.paintInlay(tile % 2 === 0);
    this.paintShadows(!at(-width), !at(-1));
  }

  destroy(): void {
    this.canvas.width = this.canvas.height = 0;
  }

  /** A hall is paved like a chessboard. */
  private paintInlay(isDark: boolean): void {
    const { context, theme } = this;
    if (isDark) return box(context, 'rgb(20 8 30 / 0.28)', 0, 0, TILE, TILE);
    for (let row = -5; row <= 5; row++)
      box(context, `rgb(${theme.tint} / 0.5)`, 7 + Math.abs(row), 11 + row, 11 - 2 * Math.abs(row), 1);
  }

  private paintShadows(wallAbove: boolean, wallBeside: boolean): void {
    const { context } = this;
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
