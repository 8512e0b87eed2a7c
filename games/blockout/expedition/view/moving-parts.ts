import type { Texture } from 'pixi.js';
import { lerp } from '../../../core/numbers';
import { PICK_UPS, type PickUpKind } from '../rules/catalogue';
import { effectTicks } from '../rules/falling';
import { BALL_RADIUS, NET_Y, PADDLE_TOP } from '../rules/field';
import { addedForce, heat, paddleWidth } from '../rules/stats';
import type { ExpeditionState } from '../rules/state';
import type { DrawnFrame } from '../../shared/view/arena';
import { placeOf } from '../../shared/view/layout';
import type { Paddle } from '../../shared/view/paddle';
import { css, MAGNET, mix, NIGHT, PEARL, type Rgb, WHITE } from '../../shared/view/palette';
import type { Sprites } from '../../shared/view/sprites';
import { paintShapes, type Shape, star } from '../../shared/view/shapes';
import type { SpriteLayer } from '../../shared/view/sprite-layer';
import { Trail } from '../../shared/view/trail';
import { buildColour, BuildParts } from './build-parts';
import { DANGER, FIRE, GOLD, LEAF, STEEL } from './colours';
import { paintHazard, paintPickUp, PICK_UP_LOOKS } from './falling-art';

const PICK_UP_SIZE = 0.062;
const HAZARD_SIZE = 0.06;
const HOTTEST = 3;
/** A ball's ring and trail grow with its force, up to this. */
const MIGHTIEST = 8;
/** The balls share these, so that a swarm does not fill the field with trails. */
const PUFFS = { each: 20, all: 60 };
const TIMER = { y: 0.968, icon: 0.04, bar: 0.054, pitch: 0.099 };
const KINDS = Object.keys(PICK_UPS) as PickUpKind[];

const CANNON: readonly Shape[] = [[PICK_UP_LOOKS.laser.colour, 'M-8 10V0L-4-3V-14H4V-3L8 0V10Z']];
const DIZZY: readonly Shape[] = [[GOLD, star(5, 12, 5)]];
const CHARGE: readonly Shape[] = [[GOLD, star(8, 24, 13)]];
const DRILL_BIT: readonly Shape[] = [[STEEL, 'M0-26 9-6H-9Z']];

/** The paddle and its fittings, and all that flies or falls. */
export class MovingParts {
  private trails = new Map<number, Trail>();
  private readonly build: BuildParts;

  constructor(
    private readonly stamps: SpriteLayer,
    private readonly pieces: Sprites,
    private readonly paddle: Paddle,
    private readonly seatColour: Rgb | null,
  ) {
    this.build = new BuildParts(stamps, pieces);
  }

  draw(state: ExpeditionState, moment: DrawnFrame): void {
    this.drawNets(state);
    this.drawTimers(state);
    const colour = buildColour(state);
    this.build.draw(state, moment);
    this.drawPaddle(state, moment, this.seatColour ?? colour);
    this.drawFalling(state, moment);
    this.drawBalls(state, moment, colour);
  }

  private drawNets({ nets, effects, field: { width } }: ExpeditionState): void {
    const count = nets + Number(effects.net > 0);
    if (count === 0) return;
    const mesh = this.pieces.paint(`net ${count}`, width, 0.016, (context) => {
      context.strokeStyle = css(MAGNET, 0.85);
      context.lineWidth = 0.0018;
      context.moveTo(-width / 2, -0.006);
      context.lineTo(width / 2, -0.006);
      // Each further net makes the mesh finer.
      const pitch = 0.03 / count;
      for (let x = -width / 2; x < width / 2; x += pitch) {
        context.moveTo(x, -0.006);
        context.lineTo(x + pitch / 2, 0.007);
        context.lineTo(x + pitch, -0.006);
      }
      context.stroke();
    });
    this.stamps.putCrisp(mesh, 0.5, NET_Y + BALL_RADIUS + 0.006);
  }

  private drawTimers(state: ExpeditionState): void {
    const { stamps, pieces } = this;
    const running = KINDS.filter((kind) => state.effects[kind] > 0);
    running.forEach((kind, place) => {
      const left = 0.5 + (place - running.length / 2) * TIMER.pitch;
      const share = Math.min(1, state.effects[kind] / effectTicks(state, kind));
      const start = left + TIMER.icon;
      stamps.putCrisp(this.pickUp(kind, TIMER.icon), left + TIMER.icon / 2, TIMER.y);
      stamps.putCrisp(pieces.plate(mix(NIGHT, WHITE, 0.2), TIMER.bar, 0.012), start + TIMER.bar / 2, TIMER.y);
      const bar = pieces.plate(PICK_UP_LOOKS[kind].colour, TIMER.bar, 0.012);
      stamps.put(bar, start + (share * TIMER.bar) / 2, TIMER.y).scale.x = share;
    });
  }

  private drawPaddle(state: ExpeditionState, { fraction, elapsedMs, timeMs }: DrawnFrame, own: Rgb): void {
    const { stamps, pieces } = this;
    const { paddle, effects, stacks } = state;
    const [x, width] = [lerp(paddle.previousX, paddle.x, fraction), paddleWidth(state)];
    const isStunned = paddle.stunned > 0;
    const colour = isStunned || effects.narrow > 0 ? DANGER : effects.catch > 0 ? LEAF : own;
    this.paddle.draw(pieces.paddle(width, colour, isStunned), x, elapsedMs);

    const guns = [
      ...(effects.laser + stacks.gunship > 0 ? [-0.4, 0.4] : []),
      ...(stacks.turret + stacks.recoil + stacks.sentry > 0 ? [0] : []),
    ];
    for (const offset of guns) stamps.put(this.fitting('cannon', CANNON), x + offset * width, PADDLE_TOP);
    if (effects.catch > 0) {
      for (let drop = -4; drop <= 4; drop++) stamps.put(pieces.glow(LEAF, 0.012), x + (drop * width) / 10, PADDLE_TOP);
    }
    for (let index = 0; isStunned && index < 3; index++) {
      const angle = timeMs / 130 + index * 2.1;
      stamps.put(this.fitting('dizzy', DIZZY), x + 0.06 * Math.sin(angle), PADDLE_TOP - 0.028 + 0.01 * Math.cos(angle));
    }
  }

  private drawFalling(
    { bolts, pickUps, hazards, stacks }: ExpeditionState,
    { fraction, timeMs, calm }: DrawnFrame,
  ): void {
    const { stamps, pieces } = this;
    for (const bolt of bolts) {
      const { x, y } = placeOf(bolt, fraction);
      const colour =
        bolt.blasts || stacks.incendiary > 0 ? FIRE : stacks.railgun > 0 ? MAGNET : PICK_UP_LOOKS.laser.colour;
      const width = (bolt.blasts ? 13 : 8) + 2 * stacks.lance;
      stamps.put(
        this.fitting(`bolt ${width} ${colour.join()}`, [
          [colour, 'M0-18V18', width],
          [WHITE, 'M0-18V8', 3],
        ]),
        x,
        y + 0.018,
      );
    }
    for (const pickUp of pickUps) {
      const { x, y } = placeOf(pickUp, fraction);
      stamps.put(this.pickUp(pickUp.kind, PICK_UP_SIZE), x, y);
    }
    for (const hazard of hazards) {
      const { x, y } = placeOf(hazard, fraction);
      const look = pieces.paint(`hazard ${hazard.kind}`, HAZARD_SIZE, HAZARD_SIZE, (context) =>
        paintHazard(context, hazard.kind, HAZARD_SIZE),
      );
      for (let puff = 0; puff < (calm ? 1 : 3); puff++) {
        const ago = 0.06 * puff;
        stamps.put(pieces.glow(DANGER, 0.036), x - ago * hazard.speedX, y - ago * hazard.speedY, 0.5, 1 - 0.3 * puff);
      }
      stamps.put(look, x, y, 1, 1, timeMs / 180);
    }
  }

  private drawBalls(state: ExpeditionState, { fraction, timeMs, calm }: DrawnFrame, own: Rgb): void {
    const { stamps, pieces } = this;
    const { balls, effects } = state;
    const burns = effects.fire > 0;
    const warmth = burns ? 1 : Math.min(HOTTEST, heat(state)) / HOTTEST;
    const colour = mix(PEARL, FIRE, warmth);
    const wake: Rgb = warmth > 0 ? FIRE : effects.slow > 0 ? MAGNET : own;
    const might = Math.min(MIGHTIEST, addedForce(state));
    const puff = burns ? pieces.glow(FIRE, 0.022) : pieces.glow(wake, 0.0156 + 0.0014 * might);
    const length = calm ? 0 : Math.min(PUFFS.each, Math.floor(PUFFS.all / balls.length));
    this.trails = new Map(balls.map(({ id }) => [id, this.trails.get(id) ?? new Trail()]));
    for (const ball of balls) {
      this.trails
        .get(ball.id)!
        .draw(stamps, puff, placeOf(ball, fraction), ball.held > 0 ? 0 : length, 0.55 + 0.45 * warmth);
    }
    for (const ball of balls) {
      const { x, y } = placeOf(ball, fraction);
      if (might > 0) stamps.put(pieces.ring(own), x, y, 0.9, 0.2 + 0.02 * might);
      if (ball.charged) stamps.put(this.fitting('charge', CHARGE), x, y, 1, 1, timeMs / 120);
      if (effects.drill > 0) stamps.put(this.fitting('bit', DRILL_BIT), x, y, 1, 1, Math.atan2(ball.dx, -ball.dy));
      stamps.put(pieces.ball(colour, burns ? GOLD : null), x, y);
    }
  }

  private pickUp(kind: PickUpKind, size: number): Texture {
    return this.pieces.paint(`pick-up ${kind} ${size}`, size, size, (context) => paintPickUp(context, kind, size));
  }

  private fitting(name: string, shapes: readonly Shape[]): Texture {
    return this.pieces.paint(name, 0.056, 0.056, (context) => paintShapes(context, shapes, 0.001, 3));
  }
}
