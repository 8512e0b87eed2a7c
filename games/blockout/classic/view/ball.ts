import { lerp } from '../../../core/numbers';
import { BRICK_HEIGHT, BRICK_WIDTH, cellCentreX, cellCentreY } from '../rules/field';
import { isPulled } from '../rules/magnet';
import type { ClassicState } from '../rules/state';
import type { DrawnFrame } from '../../shared/view/arena';
import { placeOf, type Spot } from '../../shared/view/layout';
import { AMBER, BRICK_COLOURS, type Context, css, MAGNET, PEARL } from '../../shared/view/palette';
import type { Sprites } from '../../shared/view/sprites';
import type { SpriteLayer } from '../../shared/view/sprite-layer';
import { Trail } from '../../shared/view/trail';

const TRAIL_LENGTH = 22;
const BEAM_DOTS = 14;

function paintReticle(context: Context): void {
  context.strokeStyle = css(MAGNET);
  context.lineWidth = 0.005;
  const x = BRICK_WIDTH / 2 + 0.008;
  const y = BRICK_HEIGHT / 2 + 0.008;
  context.setLineDash([0.022, 2 * x - 0.044, 0.04, 2 * y - 0.036, 0.018, 0]);
  context.strokeRect(-x, -y, 2 * x, 2 * y);
}

/** Classic's ball and its trail, and the magnet's hold on it. */
export class BallSprites {
  private readonly trail = new Trail();

  constructor(
    private readonly stamps: SpriteLayer,
    private readonly pieces: Sprites,
  ) {}

  draw(state: ClassicState, { fraction, timeMs, calm }: DrawnFrame): void {
    const { stamps, pieces } = this;
    const { red, purple, wait } = state.ball;
    const place = placeOf(state.ball, fraction);
    const tint = red ? BRICK_COLOURS.red : purple ? BRICK_COLOURS.purple : null;
    this.drawMagnet(state, place, timeMs);
    if (state.lives === 0) return;
    this.trail.draw(stamps, pieces.puff(tint ?? AMBER), place, calm || wait > 0 ? 0 : TRAIL_LENGTH, red ? 1 : 0.6);
    stamps.put(pieces.ball(tint ?? PEARL, purple ? BRICK_COLOURS.purple : null), place.x, place.y);
  }

  private drawMagnet(state: ClassicState, ball: Spot, timeMs: number): void {
    if (state.magnet === null) return;
    const { stamps, pieces } = this;
    const [x, y] = [cellCentreX(state.magnet), cellCentreY(state.magnet)];
    const reticle = pieces.paint('reticle', BRICK_WIDTH + 0.03, BRICK_HEIGHT + 0.03, paintReticle);
    stamps.put(reticle, x, y, 1, 1.04 + 0.06 * Math.sin(timeMs / 110));
    if (!isPulled(state)) return;
    for (let dot = 0; dot < BEAM_DOTS; dot++) {
      const share = (dot + ((timeMs / 120) % 1)) / BEAM_DOTS;
      stamps.put(pieces.glow(MAGNET, 0.006), lerp(ball.x, x, share), lerp(ball.y, y, share));
    }
  }
}
