import { Container, Sprite, type Texture } from 'pixi.js';
import { lerp } from '../../core/numbers';
import type { Frame } from '../../drawing/view';
import { BALL_RADIUS, cellCentreX, cellCentreY, PADDLE_HEIGHT, PADDLE_TOP } from '../rules/v1/field';
import { isPulled } from '../rules/v1/magnet';
import type { BlockoutState } from '../rules/v1/state';
import type { Pieces } from './pieces';

const TRAIL_LENGTH = 22;
const TRAIL_SPACING = BALL_RADIUS * 0.6;
/** A ball that moves farther than this between frames did not fly there. */
const JUMP = 0.25;
const BEAM_DOTS = 14;
const MOST_LIVES_SHOWN = 24;
const RECOIL_MS = 160;

export function addSprites(container: Container, texture: Texture, count: number): Sprite[] {
  return Array.from({ length: count }, () => container.addChild(new Sprite({ texture, anchor: 0.5 })));
}

/** The ball and its trail, the paddle, the lives, and the magnet's hold on the ball. */
export class Actors {
  readonly container = new Container();
  private readonly lives: Sprite[];
  private readonly beam: Sprite[];
  private readonly reticle: Sprite;
  private readonly trail: Sprite[];
  private readonly paddle: Sprite;
  private readonly ball: Sprite;
  private newest = 0;
  private recoilMs = 0;

  constructor(
    private readonly side: number,
    private readonly pieces: Pieces,
  ) {
    this.lives = addSprites(this.container, pieces.balls[0]!, MOST_LIVES_SHOWN);
    this.lives.forEach((life, index) => life.position.set((0.028 + index * 0.034) * side, 0.977 * side));
    this.beam = addSprites(this.container, pieces.beam, BEAM_DOTS);
    this.reticle = addSprites(this.container, pieces.reticle, 1)[0]!;
    this.trail = addSprites(this.container, pieces.trails[0]!, TRAIL_LENGTH);
    this.paddle = addSprites(this.container, pieces.paddle, 1)[0]!;
    this.paddle.label = 'paddle';
    this.ball = addSprites(this.container, pieces.balls[0]!, 1)[0]!;
  }

  recoil(): void {
    this.recoilMs = RECOIL_MS;
  }

  draw(state: BlockoutState, { fraction, elapsedMs }: Frame, pulseMs: number): void {
    const { ball, paddle } = state;
    const look = Number(ball.red) + 2 * Number(ball.purple);
    this.ball.texture = this.pieces.balls[look]!;
    this.ball.visible = state.lives > 0;
    this.ball.position.set(
      lerp(ball.previousX, ball.x, fraction) * this.side,
      lerp(ball.previousY, ball.y, fraction) * this.side,
    );

    this.recoilMs = Math.max(0, this.recoilMs - elapsedMs);
    const dip = 0.006 * Math.sin((Math.PI * this.recoilMs) / RECOIL_MS);
    this.paddle.texture = paddle.purple ? this.pieces.infectedPaddle : this.pieces.paddle;
    this.paddle.position.set(
      lerp(paddle.previousX, paddle.x, fraction) * this.side,
      (PADDLE_TOP + PADDLE_HEIGHT / 2 + dip) * this.side,
    );

    for (let index = 0; index < MOST_LIVES_SHOWN; index++) this.lives[index]!.visible = index < state.lives;
    this.drawTrail(this.pieces.trails[look]!, ball.wait > 0, ball.red ? 1 : 0.45);
    this.drawMagnet(state, pulseMs);
  }

  /** Puffs are laid at even distances, so that the trail is the same at any frame rate. */
  private drawTrail(texture: Texture, waiting: boolean, strength: number): void {
    const spacing = TRAIL_SPACING * this.side;
    const { x, y } = this.ball;
    let last = this.trail[this.newest]!;
    let gap = Math.hypot(x - last.x, y - last.y);
    const gathered = waiting || gap > JUMP * this.side;
    for (; !gathered && gap >= spacing; gap -= spacing) {
      this.newest = (this.newest + 1) % TRAIL_LENGTH;
      const puff = this.trail[this.newest]!;
      puff.position.set(lerp(last.x, x, spacing / gap), lerp(last.y, y, spacing / gap));
      last = puff;
    }
    for (let age = 0; age < TRAIL_LENGTH; age++) {
      const puff = this.trail[(this.newest - age + TRAIL_LENGTH) % TRAIL_LENGTH]!;
      const life = 1 - age / TRAIL_LENGTH;
      if (gathered) puff.position.set(x, y);
      puff.visible = !gathered;
      puff.texture = texture;
      puff.alpha = life * life * strength;
      puff.scale.set(0.35 + 0.65 * life);
    }
  }

  private drawMagnet(state: BlockoutState, pulseMs: number): void {
    const { reticle, ball } = this;
    reticle.visible = state.magnet !== null;
    if (state.magnet !== null) {
      reticle.position.set(cellCentreX(state.magnet) * this.side, cellCentreY(state.magnet) * this.side);
      reticle.scale.set(1.04 + 0.06 * Math.sin(pulseMs / 110));
    }
    const pulled = isPulled(state);
    for (let index = 0; index < BEAM_DOTS; index++) {
      const dot = this.beam[index]!;
      const share = (index + ((pulseMs / 120) % 1)) / BEAM_DOTS;
      dot.visible = pulled;
      if (pulled) dot.position.set(lerp(ball.x, reticle.x, share), lerp(ball.y, reticle.y, share));
    }
  }
}
