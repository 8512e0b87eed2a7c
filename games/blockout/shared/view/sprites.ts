import type { Texture } from 'pixi.js';
import { Surface } from '../../../drawing/surface';
import { BALL_RADIUS, PADDLE_HEIGHT } from '../rules/sizes';
import { type Context, css, NIGHT, type Rgb, shade, WHITE, withStops } from './palette';
import { paintShapes } from './shapes';

export const RING_RADIUS = 0.1;
const SMALL_GLOW = 0.04;
const HALO = BALL_RADIUS * 2.6;

function disc(context: Context, radius: number): void {
  context.beginPath();
  context.arc(0, 0, radius, 0, 2 * Math.PI);
}

function paintSpark(context: Context, colour: Rgb, radius: number, alpha: number): void {
  context.fillStyle = withStops(
    context.createRadialGradient(0, 0, 0, 0, 0, radius),
    [0.3, css(colour, alpha)],
    [1, css(colour, 0)],
  );
  disc(context, radius);
  context.fill();
}

/** A ring shows a ball's state to colour-blind players. */
function paintBall(context: Context, colour: Rgb, ring: Rgb | null): void {
  paintSpark(context, colour, HALO, 0.45);
  const shine = -BALL_RADIUS * 0.35;
  context.fillStyle = withStops(
    context.createRadialGradient(shine, shine, 0, 0, 0, BALL_RADIUS * 1.1),
    [0, css(WHITE)],
    [0.5, css(shade(colour, 0.15))],
    [1, css(shade(colour, -0.25))],
  );
  disc(context, BALL_RADIUS);
  context.strokeStyle = css(NIGHT, 0.75);
  context.lineWidth = 0.004;
  context.stroke();
  context.fill();
  if (!ring) return;
  context.strokeStyle = css(shade(ring, 0.4));
  disc(context, BALL_RADIUS * 1.65);
  context.stroke();
}

/** Stripes show the slow-down to colour-blind players. */
function paintPaddle(context: Context, width: number, colour: Rgb, striped: boolean): void {
  const left = -width / 2;
  const top = -PADDLE_HEIGHT / 2;
  const metal = (base: Rgb): CanvasGradient =>
    withStops(
      context.createLinearGradient(0, top, 0, -top),
      [0, css(shade(base, 0.75))],
      [0.35, css(base)],
      [1, css(shade(base, -0.5))],
    );
  context.beginPath();
  context.roundRect(left, top, width, PADDLE_HEIGHT, 0.007);
  context.shadowColor = css(colour, 0.8);
  context.shadowBlur = context.getTransform().a * 0.018;
  context.fillStyle = metal(colour);
  context.fill();
  context.shadowBlur = 0;
  context.clip();
  context.fillStyle = metal(striped ? shade(colour, -0.45) : [226, 224, 238]);
  if (striped) {
    context.transform(1, 0, -0.7, 1, 0, 0);
    for (let x = left + 0.006; x < -left; x += 0.025) context.fillRect(x, top, 0.011, PADDLE_HEIGHT);
  } else {
    context.fillRect(left + 0.026, top, width - 0.052, PADDLE_HEIGHT);
    context.fillStyle = css(NIGHT, 0.55);
    for (const x of [left + 0.026, 0, -left - 0.026]) context.fillRect(x - 0.001, top, 0.002, PADDLE_HEIGHT);
  }
}

/** Every small picture of the game, painted for a field's size when it is first needed, with its origin at its centre. */
export class Sprites {
  private readonly surfaces = new Map<string, Surface>();

  constructor(readonly side: number) {}

  /** The painter's unit is the field. It is called once for each `name`. */
  paint(name: string, width: number, height: number, painter: (context: Context) => void): Texture {
    let surface = this.surfaces.get(name);
    if (!surface) {
      surface = new Surface(Math.ceil(width * this.side), Math.ceil(height * this.side));
      surface.texture.source.scaleMode = 'linear';
      surface.context.setTransform(this.side, 0, 0, this.side, surface.width / 2, surface.height / 2);
      painter(surface.context);
      this.surfaces.set(name, surface);
    }
    return surface.texture;
  }

  ball(colour: Rgb, ring: Rgb | null): Texture {
    return this.paint(`ball ${colour.join()} ${ring?.join()}`, 2 * HALO, 2 * HALO, (context) =>
      paintBall(context, colour, ring),
    );
  }

  glow(colour: Rgb, radius: number): Texture {
    const texture = this.paint(`glow ${colour.join()} ${radius}`, 2 * radius, 2 * radius, (context) =>
      paintSpark(context, colour, radius, 1),
    );
    // A frame has hundreds, and they are soft already. Smoothing them is slow in software.
    if (radius < SMALL_GLOW) texture.source.scaleMode = 'nearest';
    return texture;
  }

  /** The front of a shock wave. */
  ring(colour: Rgb): Texture {
    return this.paint(`ring ${colour.join()}`, 2 * RING_RADIUS, 2 * RING_RADIUS, (context) => {
      context.fillStyle = withStops(
        context.createRadialGradient(0, 0, 0, 0, 0, RING_RADIUS),
        [0.6, css(colour, 0)],
        [0.88, css(colour, 0.7)],
        [0.94, css(shade(colour, 0.6))],
        [1, css(colour, 0)],
      );
      context.fillRect(-1, -1, 2, 2);
    });
  }

  puff(colour: Rgb): Texture {
    return this.glow(colour, BALL_RADIUS * 1.3);
  }

  paddle(width: number, colour: Rgb, striped: boolean): Texture {
    return this.paint(`paddle ${width} ${colour.join()} ${striped}`, width + 0.05, PADDLE_HEIGHT + 0.05, (context) =>
      paintPaddle(context, width, colour, striped),
    );
  }

  shard(colour: Rgb): Texture {
    return this.paint(`shard ${colour.join()}`, 0.028, 0.024, (context) =>
      paintShapes(
        context,
        [
          [shade(colour, -0.35), 'M-13-4 3-11 13 2-3 11Z', 'flat'],
          [shade(colour, 0.2), 'M-13-4 3-11 13 2-1 2Z', 'flat'],
        ],
        0.001,
      ),
    );
  }

  plate(colour: Rgb, width: number, height: number): Texture {
    return this.paint(`plate ${colour.join()} ${width} ${height}`, width, height, (context) => {
      context.fillStyle = css(colour);
      context.fillRect(-1, -1, 2, 2);
    });
  }

  destroy(): void {
    for (const surface of this.surfaces.values()) surface.destroy();
  }
}
