import type { Texture } from 'pixi.js';
import { lerp } from '../../../core/numbers';
import type { Spot } from './layout';
import type { SpriteLayer } from './sprite-layer';

const SPACING = 0.008;
/** A ball that moves farther than this between frames did not fly there. */
const JUMP = 0.25;
/** A fainter puff cannot be seen, and takes as long to draw. */
const FAINTEST = 0.04;

/** Puffs behind a ball, laid at even distances so that they are the same at any frame rate. */
export class Trail {
  /** The newest first. */
  private puffs: Spot[] = [];

  /** With a `length` of 0 it starts again. */
  draw(stamps: SpriteLayer, texture: Texture, { x, y }: Spot, length: number, strength: number): void {
    let last = this.puffs[0] ?? { x, y };
    let gap = Math.hypot(x - last.x, y - last.y);
    if (this.puffs.length === 0 || gap > JUMP) this.puffs = [{ x, y }];
    for (; gap >= SPACING && gap <= JUMP; gap -= SPACING) {
      last = { x: lerp(last.x, x, SPACING / gap), y: lerp(last.y, y, SPACING / gap) };
      this.puffs.unshift(last);
    }
    this.puffs.splice(length);
    this.puffs.forEach((puff, age) => {
      const life = 1 - age / length;
      const alpha = life * life * strength;
      if (alpha >= FAINTEST) stamps.put(texture, puff.x, puff.y, alpha, 0.35 + 0.65 * life);
    });
  }
}
