import { clamp, lerp } from '../../../core/numbers';
import { distancesFrom, type Point } from '../rules/grid';
import type { DescentState, Grid } from '../rules/state';
import { blankCanvas, box, type Context, TILE } from './art/canvas';
import { THEMES } from './art/themes';

/** The light is worked out at this share of the picture's size, which also softens its shadows. */
const COARSE = 1 / 3;
const RAYS = 160;
/** In tiles: how far a ray goes on into a wall, so that the wall itself is lit. */
const SOAK = 0.6;
const FLOOD = 9;
const SPILLED = [215, 160, 108] as const;

export interface Lamp extends Point {
  /** In tiles, like its place. */
  readonly reach: number;
}

/** The part of a floor that is on screen: its corner in pixels, and the tiles that it touches. */
export interface Window {
  readonly left: number;
  readonly top: number;
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly columns: number;
  readonly rows: number;
}

function rayLength({ open, width }: Grid, { x, y, reach }: Lamp, across: number, down: number): number {
  for (let length = 0; length < reach; length += 0.08) {
    if (!open[Math.floor(y + down * length) * width + Math.floor(x + across * length)]) return length + SOAK;
  }
  return reach;
}

/** The lantern's direct light with its shadows, the light that spills round corners, and the dim memory of both. */
export class Lighting {
  private readonly light: Context;
  private spill = blankCanvas(1, 1);
  private stepsBefore: Uint16Array = new Uint16Array();
  private stepsAfter: Uint16Array = new Uint16Array();
  private share = 0;
  private reach = 0;

  constructor(width: number, height: number) {
    this.light = blankCanvas(Math.ceil(width * COARSE), Math.ceil(height * COARSE));
    this.light.imageSmoothingEnabled = true;
  }

  /** From 0 to 1, for an open tile, as of the last `darken`. */
  brightnessAt(tile: number): number {
    const [before, after] = [this.stepsBefore[tile] ?? FLOOD, this.stepsAfter[tile] ?? FLOOD];
    return clamp(1 - lerp(Math.min(before, FLOOD), Math.min(after, FLOOD), this.share) / (this.reach + 0.8), 0, 1);
  }

  /** Multiplies the whole picture by the light. `memory` dims the remembered tiles. */
  darken(picture: Context, state: DescentState, lamp: Lamp, window: Window, memory: number): void {
    const { floor, player } = state;
    const { light } = this;
    this.stepsBefore = distancesFrom(floor, [player.from], FLOOD);
    this.stepsAfter = distancesFrom(floor, [player.tile], FLOOD);
    this.share = Math.min(1, player.stride / player.pace);
    this.reach = lamp.reach;
    this.paintSpill(state, window, memory);

    light.resetTransform();
    light.globalCompositeOperation = 'source-over';
    box(light, '#000', 0, 0, light.canvas.width, light.canvas.height);
    light.setTransform(COARSE * TILE, 0, 0, COARSE * TILE, -window.left * COARSE, -window.top * COARSE);
    light.drawImage(this.spill.canvas, window.firstColumn, window.firstRow);
    this.paintBeams(floor, { ...lamp, reach: lamp.reach * 1.15 });

    picture.save();
    picture.resetTransform();
    picture.globalCompositeOperation = 'multiply';
    picture.imageSmoothingEnabled = true;
    picture.drawImage(light.canvas, 0, 0, light.canvas.width / COARSE, light.canvas.height / COARSE);
    picture.restore();
  }

  private paintSpill({ floor, seen }: DescentState, window: Window, memory: number): void {
    const { firstColumn, firstRow, columns, rows } = window;
    const { width, height, open } = floor;
    if (this.spill.canvas.width !== columns || this.spill.canvas.height !== rows)
      this.spill = blankCanvas(columns, rows);
    const remembered = THEMES[floor.algorithm].memory;
    const image = this.spill.createImageData(columns, rows);
    const around = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
    for (let y = Math.max(0, firstRow); y < Math.min(height, firstRow + rows); y++) {
      for (let x = Math.max(0, firstColumn); x < Math.min(width, firstColumn + columns); x++) {
        const tile = y * width + x;
        const lit = open[tile]
          ? this.brightnessAt(tile)
          : 0.85 * around.reduce((most, offset) => Math.max(most, this.brightnessAt(tile + offset)), 0);
        const pixel = 4 * ((y - firstRow) * columns + x - firstColumn);
        for (let channel = 0; channel < 3; channel++) {
          image.data[pixel + channel] = lerp(seen[tile]! * memory * remembered[channel]!, SPILLED[channel]!, lit);
        }
        image.data[pixel + 3] = 255;
      }
    }
    this.spill.putImageData(image, 0, 0);
  }

  private paintBeams(floor: Grid, lamp: Lamp): void {
    const { light } = this;
    const gradient = light.createRadialGradient(lamp.x, lamp.y, 0, lamp.x, lamp.y, lamp.reach);
    gradient.addColorStop(0, 'rgb(150 125 90)');
    gradient.addColorStop(0.45, 'rgb(120 88 48)');
    gradient.addColorStop(1, 'rgb(0 0 0)');
    light.globalCompositeOperation = 'lighter';
    light.fillStyle = gradient;
    light.beginPath();
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (2 * Math.PI * ray) / RAYS;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const length = rayLength(floor, lamp, across, down);
      light.lineTo(lamp.x + across * length, lamp.y + down * length);
    }
    light.fill();
  }
}
