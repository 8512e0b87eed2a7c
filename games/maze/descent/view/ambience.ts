import { lerp } from '../../../core/numbers';
import type { Algorithm } from '../../shared/settings';
import type { Point } from '../rules/grid';
import type { DescentState } from '../rules/state';
import { blankCanvas, box, type Context, glow, noise, TILE } from './art/canvas';
import type { Window } from './lighting';
import { THEMES } from './art/themes';

const TEXTURE = 256;
/** The haze scrolls more slowly than the floor, so that it is not taken for walls. */
const PARALLAX = 0.6;
const LIVES = 26;

/** Smooth, from 0 to 1, and it repeats with the texture. */
function cloud(x: number, y: number, cells: number, seed: number): number {
  const [u, v] = [(x * cells) / TEXTURE, (y * cells) / TEXTURE];
  const ease = (along: number): number => (along % 1) ** 2 * (3 - 2 * (along % 1));
  const at = (right: number, down: number): number =>
    noise(seed + ((Math.floor(u) + right) % cells), (Math.floor(v) + down) % cells);
  return lerp(lerp(at(0, 0), at(1, 0), ease(u)), lerp(at(0, 1), at(1, 1), ease(u)), ease(v));
}

/** Dithered clouds of a place's colour, with bright veins. */
function hazeOf(algorithm: Algorithm): OffscreenCanvas {
  const { haze, veins } = THEMES[algorithm];
  const context = blankCanvas(TEXTURE, TEXTURE);
  const image = context.createImageData(TEXTURE, TEXTURE);
  for (let y = 0; y < TEXTURE; y++) {
    for (let x = 0; x < TEXTURE; x++) {
      const depth = 0.7 * cloud(x, y, 4, 0) + 0.3 * cloud(x, y, 16, 50);
      const shade = 0.45 + Math.floor(depth * 6 + ((x + y) & 1) * 0.5) * 0.13;
      const ridge = Math.abs(0.8 * cloud(x, y, veins.cells, 100) + 0.2 * depth - 0.5);
      const shine = (ridge < 0.012 ? 1 : ridge < 0.04 ? 0.3 : 0) * Math.max(0, 2 * depth - 0.6);
      const pixel = 4 * (y * TEXTURE + x);
      for (let channel = 0; channel < 3; channel++)
        image.data[pixel + channel] = haze[channel]! * shade + veins.colour[channel]! * shine;
      image.data[pixel + 3] = 255;
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Where one of a place's small lives drifts, in pixels a second, and how it looks. None of them is in the rules. */
interface Life {
  readonly drift: Point;
  paint(context: Context, at: Point, beat: number, index: number): void;
}

const LIFE: Readonly<Record<Algorithm, Life>> = {
  classic: {
    drift: { x: 16, y: -3 },
    paint(context, at, beat, index) {
      if (index % 2 === 0) return glow(context, '170 175 215', at, 9, 0.25 + 0.2 * Math.sin(beat * 2));
      // A bat.
      const flap = Math.round(Math.sin(beat * 14) * 2);
      box(context, '#7d6660', at.x - 1, at.y, 3, 2);
      for (const side of [-1, 1])
        for (const out of [2, 4]) box(context, '#6a5450', at.x + side * out, at.y + (flap * out) / 4 - 1, 2, 1);
    },
  },
  prim: {
    drift: { x: 0, y: -2 },
    paint(context, at, beat, index) {
      const shine = Math.max(0, Math.sin(beat * 1.3));
      glow(context, index % 2 ? '190 140 255' : '130 220 255', at, 12, 0.4 * shine);
      if (shine > 0.3) box(context, `rgb(235 225 255 / ${shine})`, at.x, at.y, 1, 1);
    },
  },
  kruskal: {
    drift: { x: -13, y: 2 },
    paint(context, at, beat) {
      // A pair of blind fish.
      glow(context, '110 230 235', at, 12, 0.18);
      for (const [x, y] of [
        [0, 0],
        [7, 4],
      ] as const) {
        box(context, '#5fc4cf', at.x + x - 2, at.y + y, 4, 2);
        box(context, '#3d8f9e', at.x + x + 2, at.y + y + Math.round(Math.sin(beat * 8 + x)), 2, 1);
      }
    },
  },
  backtracker: {
    drift: { x: 4, y: -5 },
    paint(context, at, beat) {
      const shine = 0.55 + 0.45 * Math.sin(beat * 2.4);
      glow(context, '190 255 110', at, 10, 0.5 * shine);
      box(context, `rgb(235 255 170 / ${shine})`, at.x, at.y, 2, 1);
    },
  },
  wilson: {
    drift: { x: 7, y: -30 },
    paint(context, at, beat) {
      glow(context, '255 110 40', at, 9, 0.4 + 0.2 * Math.sin(beat * 7));
      box(context, '#ffc45e', at.x, at.y, 1, 3);
    },
  },
};

/** What fills the part of a floor that the lantern has not shown. It gives nothing of the maze away. */
export class Ambience {
  private readonly layer: Context;
  /** The mask, at one pixel to a tile and at full size. */
  private tiles = blankCanvas(1, 1);
  private image = this.tiles.createImageData(1, 1);
  private mask = blankCanvas(1, 1);
  private haze: { readonly algorithm: Algorithm; readonly texture: OffscreenCanvas } | null = null;

  constructor(width: number, height: number) {
    this.layer = blankCanvas(width, height);
  }

  /** `picture` is in the floor's pixels. */
  paintHaze(picture: Context, state: DescentState, window: Window, seconds: number): void {
    const { layer } = this;
    const { algorithm } = state.floor;
    const { left, top, firstColumn, firstRow } = window;
    if (this.haze?.algorithm !== algorithm) this.haze = { algorithm, texture: hazeOf(algorithm) };
    this.updateMask(state, window);
    layer.globalCompositeOperation = 'copy';
    layer.drawImage(this.mask.canvas, firstColumn * TILE - left, firstRow * TILE - top);
    layer.globalCompositeOperation = 'source-atop';
    const startOf = (scroll: number): number => -(Math.round(scroll) & (TEXTURE - 1));
    for (let y = startOf(top * PARALLAX); y < layer.canvas.height; y += TEXTURE) {
      for (let x = startOf(left * PARALLAX + seconds * 2); x < layer.canvas.width; x += TEXTURE)
        layer.drawImage(this.haze.texture, x, y);
    }
    picture.drawImage(layer.canvas, left, top);
  }

  paintLife(picture: Context, { floor }: DescentState, { left, top }: Window, seconds: number): void {
    const life = LIFE[floor.algorithm];
    const [width, height] = [picture.canvas.width + 2 * TILE, picture.canvas.height + 2 * TILE];
    const wrap = (value: number, start: number, span: number): number =>
      start - TILE + ((((value - start) % span) + span) % span);
    for (let index = 0; index < LIVES; index++) {
      const beat = seconds + 40 * noise(index, 3);
      const travel = seconds * (0.6 + noise(index, 4));
      const x = wrap(noise(index, 5) * width + travel * life.drift.x + 9 * Math.sin(beat * 0.8), left, width);
      const y = wrap(noise(index, 6) * height + travel * life.drift.y + 7 * Math.cos(beat * 0.6), top, height);
      life.paint(picture, { x: Math.round(x), y: Math.round(y) }, beat, index);
    }
  }

  /** Opaque over the tiles that have not been seen. Softening it is costly, so that is done only when it changes. */
  private updateMask({ floor, seen }: DescentState, { firstColumn, firstRow, columns, rows }: Window): void {
    if (this.tiles.canvas.width !== columns || this.tiles.canvas.height !== rows) {
      this.tiles = blankCanvas(columns, rows);
      this.image = this.tiles.createImageData(columns, rows);
      this.mask = blankCanvas(columns * TILE, rows * TILE);
    }
    const { data } = this.image;
    let hasChanged = false;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const x = firstColumn + column;
        const alpha = x >= 0 && x < floor.width && seen[(firstRow + row) * floor.width + x] === 1 ? 0 : 255;
        const place = 4 * (row * columns + column) + 3;
        hasChanged ||= data[place] !== alpha;
        data[place] = alpha;
      }
    }
    if (!hasChanged) return;
    this.tiles.putImageData(this.image, 0, 0);
    this.mask.globalCompositeOperation = 'copy';
    this.mask.imageSmoothingEnabled = true;
    this.mask.drawImage(this.tiles.canvas, 0, 0, columns * TILE, rows * TILE);
  }
}
