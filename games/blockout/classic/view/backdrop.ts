import { Surface } from '../../../drawing/surface';
import { paintCanyon } from './canyon';
import type { Layout } from '../../shared/view/layout';
import { AMBER, css, grain } from '../../shared/view/palette';
import { paintRails, paintSky } from '../../shared/view/sky';

/** It moves less than a pixel in this time, so painting it more often would show nothing. */
const REPAINT_MS = 45;
const RINGS = 40;
const SIDES = 12;
const RING_RADIUS = 1.5;
const TUBE_RADIUS = 0.52;
const EYE_DISTANCE = 1.9;
const STARS = 90;
const WIRE = css(AMBER, 0.14);

/** The sky, with stars that drift towards the eye and a wireframe torus that turns around the field. */
export class Backdrop {
  readonly surface: Surface;
  private readonly sky: Surface;
  private readonly xs = new Float32Array(RINGS * SIDES);
  private readonly ys = new Float32Array(RINGS * SIDES);
  private paintedAt = -Infinity;

  constructor(private readonly layout: Layout) {
    this.surface = new Surface(layout.width, layout.height, { opaque: true });
    this.sky = new Surface(layout.width, layout.height, { opaque: true });
    paintSky(this.sky.context, layout);
    paintCanyon(this.sky.context, layout);
    paintRails(this.sky.context, layout, AMBER);
  }

  draw(timeMs: number): void {
    if (Math.abs(timeMs - this.paintedAt) < REPAINT_MS) return;
    this.paintedAt = timeMs;
    this.surface.context.drawImage(this.sky.context.canvas, 0, 0);
    this.projectTorus(timeMs / 1000);
    this.paintTorus();
    this.paintStars(timeMs / 1000);
    this.surface.refresh();
  }

  destroy(): void {
    this.surface.destroy();
    this.sky.destroy();
  }

  private projectTorus(seconds: number): void {
    const { left, top, side } = this.layout;
    const tilt = 0.2 * Math.sin(seconds * 0.04 + 0.6);
    for (let point = 0; point < RINGS * SIDES; point++) {
      const around = (Math.floor(point / SIDES) / RINGS) * 2 * Math.PI + seconds * 0.016;
      const through = ((point % SIDES) / SIDES) * 2 * Math.PI + seconds * 0.04;
      const radius = RING_RADIUS + TUBE_RADIUS * Math.cos(through);
      const x = radius * Math.cos(around);
      const z = TUBE_RADIUS * Math.sin(through);
      const scale = (side * 1.12) / (EYE_DISTANCE + z * Math.cos(tilt) + x * Math.sin(tilt));
      this.xs[point] = left + side * 0.5 + (x * Math.cos(tilt) - z * Math.sin(tilt)) * scale;
      this.ys[point] = top + side * 0.45 + radius * Math.sin(around) * scale;
    }
  }

  private paintTorus(): void {
    const { context } = this.surface;
    const { xs, ys } = this;
    context.beginPath();
    for (let point = 0; point < RINGS * SIDES; point++) {
      const along = (point + SIDES) % (RINGS * SIDES);
      const across = point - (point % SIDES) + ((point + 1) % SIDES);
      context.moveTo(xs[along]!, ys[along]!);
      context.lineTo(xs[point]!, ys[point]!);
      context.lineTo(xs[across]!, ys[across]!);
    }
    context.strokeStyle = WIRE;
    context.stroke();
  }

  private paintStars(seconds: number): void {
    const { context } = this.surface;
    const { width, height, side } = this.layout;
    const size = Math.max(1, side / 380);
    context.fillStyle = '#ffe9d2';
    for (let star = 0; star < STARS; star++) {
      const age = (grain(star * 3) + seconds * 0.012) % 1;
      const scale = 1 / (1.7 - age);
      context.globalAlpha = 0.6 * Math.sin(age * Math.PI);
      context.fillRect(
        width * (0.5 + (grain(star * 3 + 1) - 0.5) * scale * 1.2),
        height * grain(star * 3 + 2) * scale,
        size * scale,
        size * scale,
      );
    }
    context.globalAlpha = 1;
  }
}
