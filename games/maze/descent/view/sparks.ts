import type { Point } from '../rules/grid';
import { box, type Context, glow, noise, type Tint } from './art/canvas';

const BURST_MS = 650;

interface Burst {
  readonly at: Point;
  readonly tint: Tint;
  readonly count: number;
  readonly bornMs: number;
}

/** Showers of sparks, in the floor's pixels. */
export class Sparks {
  private bursts: Burst[] = [];

  add(at: Point, tint: Tint, count: number, bornMs: number): void {
    this.bursts.push({ at, tint, count, bornMs });
  }

  paint(context: Context, timeMs: number): void {
    this.bursts = this.bursts.filter(({ bornMs }) => timeMs - bornMs < BURST_MS);
    for (const { at, tint, count, bornMs } of this.bursts) {
      const age = (timeMs - bornMs) / BURST_MS;
      glow(context, tint, at, 18 + count, 0.6 * (1 - age) ** 2);
      for (let spark = 0; spark < count; spark++) {
        const angle = 2 * Math.PI * noise(spark, at.x);
        const flown = (12 + count) * (0.4 + noise(spark, at.y)) * (1 - (1 - age) ** 3);
        const size = age < 0.5 && spark % 2 === 0 ? 2 : 1;
        const y = at.y + Math.sin(angle) * flown + 22 * age * (age - 0.7);
        box(context, `rgb(${tint} / ${2 * (1 - age)})`, at.x + Math.cos(angle) * flown, y, size, size);
      }
    }
  }
}
