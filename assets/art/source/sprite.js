import { INK, mix, tone } from './palette.js';

/** @import { Colour, Ramp } from './palette.js' */

export const TILE = 32;

/** An RGBA picture. Drawing blends over what is there, never smooths, and is clipped at the edges. */
export class Sprite {
  constructor(width = TILE, height = width) {
    this.width = width;
    this.height = height;
    this.data = Buffer.alloc(width * height * 4);
  }

  /**
   * Reads a pixel grid: whitespace parts the rows, a dot is transparent, and a digit is a shade of `ramp`.
   * @param {string} grid
   * @param {Ramp} ramp
   * @param {Record<string, Colour>} [legend] The colours of any other characters.
   */
  static fromGrid(grid, ramp, legend = {}) {
    const rows = grid.trim().split(/\s+/);
    const sprite = new Sprite(Math.max(...rows.map((row) => row.length)), rows.length);
    return sprite.each((x, y) => {
      const key = rows[y]?.[x] ?? '.';
      if (key === '.') return;
      const colour = /\d/.test(key) ? tone(ramp, Number(key)) : legend[key];
      if (colour === undefined) throw new Error(`No colour for "${key}" in row ${y} of a pixel grid`);
      sprite.dot(x, y, colour);
    });
  }

  /** @param {(x: number, y: number) => void} visit */
  each(visit) {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit(x, y);
    return this;
  }

  /** @param {number} x @param {number} y */
  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {number} x @param {number} y */
  alphaAt(x, y) {
    return this.contains(x, y) ? this.data.readUInt8((y * this.width + x) * 4 + 3) / 255 : 0;
  }

  /** @param {number} x @param {number} y */
  colourAt(x, y) {
    return this.contains(x, y) ? this.data.readUIntBE((y * this.width + x) * 4, 3) : 0;
  }

  /** @param {number} left @param {number} top @param {Colour} colour */
  dot(left, top, colour, alpha = 1) {
    const [x, y] = [Math.round(left), Math.round(top)];
    if (alpha <= 0 || !this.contains(x, y)) return this;
    const cover = alpha + this.alphaAt(x, y) * (1 - alpha);
    const offset = (y * this.width + x) * 4;
    this.data.writeUIntBE(mix(this.colourAt(x, y), colour, alpha / cover), offset, 3);
    this.data.writeUInt8(Math.round(cover * 255), offset + 3);
    return this;
  }

  /** @param {number} left @param {number} top @param {number} width @param {number} height @param {Colour} colour */
  rect(left, top, width, height, colour, alpha = 1) {
    for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) this.dot(left + x, top + y, colour, alpha);
    return this;
  }

  /** @param {number} cx @param {number} cy @param {number} rx @param {number} ry @param {Colour} colour */
  ellipse(cx, cy, rx, ry, colour, alpha = 1) {
    return this.each((x, y) => {
      if (Math.hypot((x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry) <= 1) this.dot(x, y, colour, alpha);
    });
  }

  /**
   * An ellipse, shaded as a round body that is lit from the top left.
   * @param {number} cx @param {number} cy @param {number} rx @param {number} ry @param {Ramp} ramp
   */
  ball(cx, cy, rx, ry, ramp) {
    return this.each((x, y) => {
      const [dx, dy] = [(x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry];
      const fromLight = Math.hypot(dx + 0.35, dy + 0.45);
      if (Math.hypot(dx, dy) <= 1) this.dot(x, y, tone(ramp, (ramp.length - 1) * (0.94 - fromLight * 0.52)));
    });
  }

  /**
   * Light that fades in visible bands: a smooth gradient would look foreign among the pixels.
   * @param {number} cx @param {number} cy @param {number} radius @param {Colour} colour
   */
  glow(cx, cy, radius, colour, alphaPerBand = 0.1) {
    for (const share of [1, 0.75, 0.55, 0.4])
      this.ellipse(cx, cy, radius * share, radius * share, colour, alphaPerBand);
    return this;
  }

  /** @param {Sprite} source */
  draw(source, left = 0, top = 0, alpha = 1) {
    source.each((x, y) => this.dot(left + x, top + y, source.colourAt(x, y), source.alphaAt(x, y) * alpha));
    return this;
  }

  /** A copy of the same size with a one-pixel line around the shape. */
  outlined(colour = INK) {
    const shape = this.silhouette(colour);
    return this.blank().draw(shape, -1, 0).draw(shape, 1, 0).draw(shape, 0, -1).draw(shape, 0, 1).draw(this);
  }

  /** A copy with a transparent margin, which makes room for an outline. */
  padded(margin = 1) {
    return new Sprite(this.width + margin * 2, this.height + margin * 2).draw(this, margin, margin);
  }

  /** @param {Colour} colour */
  silhouette(colour) {
    const copy = this.blank();
    return copy.each((x, y) => copy.dot(x, y, colour, this.alphaAt(x, y)));
  }

  mirrored() {
    const copy = this.blank();
    return copy.each((x, y) => copy.dot(this.width - 1 - x, y, this.colourAt(x, y), this.alphaAt(x, y)));
  }

  /** A copy, turned a quarter clockwise. */
  turned() {
    const copy = new Sprite(this.height, this.width);
    this.each((x, y) => copy.dot(this.height - 1 - y, x, this.colourAt(x, y), this.alphaAt(x, y)));
    return copy;
  }

  /** @param {number} factor A whole number. */
  enlarged(factor) {
    const copy = new Sprite(this.width * factor, this.height * factor);
    this.each((x, y) => copy.rect(x * factor, y * factor, factor, factor, this.colourAt(x, y), this.alphaAt(x, y)));
    return copy;
  }

  /** @returns {Sprite} */
  blank() {
    return new Sprite(this.width, this.height);
  }
}

/** @param {Sprite[]} frames Pictures of one size, to be laid side by side. */
export function strip(frames) {
  const { width, height } = frames[0] ?? new Sprite();
  const sheet = new Sprite(width * frames.length, height);
  frames.forEach((frame, index) => sheet.draw(frame, index * width, 0));
  return sheet;
}
