import type { Texture } from 'pixi.js';
import { Surface } from '../../drawing/surface';
import { type Colour, COLOURS } from '../rules/v1/bricks';
import { BALL_RADIUS, BRICK_HEIGHT, BRICK_WIDTH, PADDLE_HEIGHT, PADDLE_WIDTH } from '../rules/v1/field';
import { AMBER, BRICK_COLOURS, type Context, css, MAGNET, NIGHT, type Rgb, shade, WHITE, withStops } from './palette';

const PEARL: Rgb = [255, 240, 214];
const { red: RED, purple: PURPLE } = BRICK_COLOURS;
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

/** A purple ball also wears a ring, so that it can be told without colour, and when it is red as well. */
function paintBall(context: Context, colour: Rgb, ringed: boolean): void {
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
  if (!ringed) return;
  context.strokeStyle = css(shade(PURPLE, 0.4));
  disc(context, BALL_RADIUS * 1.65);
  context.stroke();
}

/** An infected paddle is striped as well as purple. */
function paintPaddle(context: Context, infected: boolean): void {
  const left = -PADDLE_WIDTH / 2;
  const top = -PADDLE_HEIGHT / 2;
  const colour = infected ? PURPLE : AMBER;
  const metal = (base: Rgb): CanvasGradient =>
    withStops(
      context.createLinearGradient(0, top, 0, -top),
      [0, css(shade(base, 0.75))],
      [0.35, css(base)],
      [1, css(shade(base, -0.5))],
    );
  context.beginPath();
  context.roundRect(left, top, PADDLE_WIDTH, PADDLE_HEIGHT, 0.007);
  context.shadowColor = css(colour, 0.8);
  context.shadowBlur = context.getTransform().a * 0.018;
  context.fillStyle = metal(colour);
  context.fill();
  context.shadowBlur = 0;
  context.clip();
  context.fillStyle = metal(infected ? shade(PURPLE, -0.45) : [226, 224, 238]);
  if (infected) {
    context.transform(1, 0, -0.7, 1, 0, 0);
    for (let x = left + 0.006; x < -left; x += 0.025) context.fillRect(x, top, 0.011, PADDLE_HEIGHT);
  } else {
    context.fillRect(left + 0.026, top, PADDLE_WIDTH - 0.052, PADDLE_HEIGHT);
    context.fillStyle = css(NIGHT, 0.55);
    for (const x of [left + 0.026, 0, -left - 0.026]) context.fillRect(x - 0.001, top, 0.002, PADDLE_HEIGHT);
  }
}

function fillOutline(context: Context, outline: string, unit: number, colour: Rgb): void {
  context.save();
  context.scale(unit, unit);
  context.fillStyle = css(colour);
  context.fill(new Path2D(outline));
  context.restore();
}

function paintReticle(context: Context): void {
  context.strokeStyle = css(MAGNET);
  context.lineWidth = 0.005;
  const x = BRICK_WIDTH / 2 + 0.008;
  const y = BRICK_HEIGHT / 2 + 0.008;
  context.setLineDash([0.022, 2 * x - 0.044, 0.04, 2 * y - 0.036, 0.018, 0]);
  context.strokeRect(-x, -y, 2 * x, 2 * y);
}

/** Every small picture of the game, painted once for a field's size, with its origin at its centre. */
export class Pieces {
  /** Plain, red, purple, and both. */
  readonly balls: readonly Texture[];
  readonly trails: readonly Texture[];
  readonly paddle: Texture;
  readonly infectedPaddle: Texture;
  readonly shards: Readonly<Record<Colour, Texture>>;
  readonly spark: Texture;
  readonly flash: Texture;
  readonly reticle: Texture;
  readonly beam: Texture;
  readonly guide: Texture;
  readonly cursor: Texture;
  readonly chevron: Texture;
  private readonly surfaces: Surface[] = [];

  constructor(private readonly side: number) {
    const tints = [PEARL, RED, PURPLE, RED];
    const spark = (colour: Rgb, radius: number): Texture =>
      this.paint(2 * radius, 2 * radius, (context) => paintSpark(context, colour, radius, 1));
    const paddle = (infected: boolean): Texture =>
      this.paint(PADDLE_WIDTH + 0.05, PADDLE_HEIGHT + 0.05, (context) => paintPaddle(context, infected));
    const shard = (colour: Rgb): Texture =>
      this.paint(0.028, 0.024, (context) => {
        fillOutline(context, 'M-13-4 3-11 13 2-3 11Z', 0.001, shade(colour, -0.35));
        fillOutline(context, 'M-13-4 3-11 13 2-1 2Z', 0.001, shade(colour, 0.2));
      });

    this.balls = tints.map((tint, look) =>
      this.paint(2 * HALO, 2 * HALO, (context) => paintBall(context, tint, look >= 2)),
    );
    this.trails = [AMBER, RED, PURPLE, RED].map((tint) => spark(tint, BALL_RADIUS * 1.3));
    this.paddle = paddle(false);
    this.infectedPaddle = paddle(true);
    this.shards = Object.fromEntries(COLOURS.map((colour) => [colour, shard(BRICK_COLOURS[colour])])) as Record<
      Colour,
      Texture
    >;
    this.spark = spark(PEARL, 0.006);
    this.beam = spark(MAGNET, 0.006);
    this.reticle = this.paint(BRICK_WIDTH + 0.03, BRICK_HEIGHT + 0.03, paintReticle);
    this.flash = this.paint(BRICK_WIDTH, BRICK_HEIGHT, (context) => fillOutline(context, 'M-1-1H1V1H-1Z', 1, WHITE));
    this.guide = this.paint(0.003, 0.5, (context) => {
      context.fillStyle = css(PEARL, 0.3);
      for (let y = -0.25; y < 0.25; y += 0.025) context.fillRect(-1, y, 2, 0.014);
    });
    this.cursor = this.paint(0.03, 0.03, (context) =>
      fillOutline(context, 'M0-13 10 0 0 13-10 0ZM0-7-5 0 0 7 5 0Z', 0.001, MAGNET),
    );
    this.chevron = this.paint(0.03, 0.03, (context) =>
      fillOutline(context, 'M-6-10H-1L7 0-1 10H-6L2 0Z', 0.001, MAGNET),
    );
  }

  destroy(): void {
    for (const surface of this.surfaces) surface.destroy();
  }

  private paint(width: number, height: number, painter: (context: Context) => void): Texture {
    const surface = new Surface(Math.ceil(width * this.side), Math.ceil(height * this.side));
    surface.texture.source.scaleMode = 'linear';
    surface.context.setTransform(this.side, 0, 0, this.side, surface.width / 2, surface.height / 2);
    painter(surface.context);
    this.surfaces.push(surface);
    return surface.texture;
  }
}
