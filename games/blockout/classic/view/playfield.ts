import { lerp } from '../../../core/numbers';
import type { Runner } from '../../../core/playthrough';
import { nextInt, seedRandom } from '../../../core/random';
import { BRICK_HEIGHT, BRICK_WIDTH, cellCentreX, cellCentreY, PADDLE_WIDTH } from '../rules/field';
import { PADDLE_TOP } from '../../shared/rules/sizes';
import type { ClassicEvent, ClassicLevel, ClassicState } from '../rules/state';
import { BallSprites } from './ball';
import { Arena, type DrawnFrame } from '../../shared/view/arena';
import { Backdrop } from './backdrop';
import { Block } from './block';
import type { Box, Layout } from '../../shared/view/layout';
import { AMBER, BRICK_COLOURS, type Rgb } from '../../shared/view/palette';
import type { Tally } from '../../shared/view/scoreboard';

type BlockoutRunner = Runner<ClassicLevel, ClassicState, ClassicEvent>;

export interface BlockoutTexts {
  readonly congratulations: readonly string[];
  readonly extraLife: string;
}

function boxOf(cell: number): Box {
  return { x: cellCentreX(cell), y: cellCentreY(cell), width: BRICK_WIDTH, height: BRICK_HEIGHT };
}

/** Classic's stage. */
export class Playfield extends Arena<ClassicLevel, ClassicState, ClassicEvent> {
  private readonly backdrop: Backdrop;
  private readonly block: Block;
  private readonly actors = new BallSprites(this.front, this.pieces);

  constructor(
    layout: Layout,
    private readonly texts: BlockoutTexts,
    private readonly paddleColour: Rgb,
  ) {
    super(layout);
    this.backdrop = new Backdrop(layout);
    this.block = new Block(layout.side);
    this.background.addChild(this.backdrop.surface.sprite);
    this.walls.addChild(this.block.container);
  }

  override destroy(): void {
    this.backdrop.destroy();
    this.block.destroy();
    super.destroy();
  }

  protected tally({ points, lives, combo }: ClassicState): Tally {
    return { points, lives, combo };
  }

  protected drawState({ level, state }: BlockoutRunner, moment: DrawnFrame): void {
    const { purple, previousX, x } = state.paddle;
    this.backdrop.draw(moment.timeMs);
    this.block.draw(level, state, moment.fraction, moment.calm);
    const look = this.pieces.paddle(PADDLE_WIDTH, purple ? BRICK_COLOURS.purple : this.paddleColour, purple);
    this.paddle.draw(look, lerp(previousX, x, moment.fraction), moment.elapsedMs);
    this.actors.draw(state, moment);
  }

  protected react(event: ClassicEvent, { level }: BlockoutRunner): void {
    switch (event.type) {
      case 'edge':
        this.debris.sparks(event.x, event.y, 3);
        break;
      case 'paddle':
        this.debris.sparks(event.x, PADDLE_TOP, 7);
        this.paddle.recoil();
        break;
      case 'cracked':
        this.debris.scatter(this.pieces.shard(BRICK_COLOURS.brown), boxOf(event.cell), 4);
        this.shake(0.002);
        break;
      case 'destroyed': {
        const { cell, colour, points, combo } = event;
        const heat = Math.min(1, combo / 10);
        if (this.mayFlash()) this.debris.flash(boxOf(cell));
        this.debris.scatter(this.pieces.shard(BRICK_COLOURS[colour]), boxOf(cell), 12);
        this.scores.show(
          `+${points}`,
          cellCentreX(cell),
          cellCentreY(cell),
          0.038 + 0.036 * heat,
          BRICK_COLOURS[colour],
        );
        if (colour === 'green') this.banners.show(this.texts.extraLife, 0.5, 0.58, 0.05, BRICK_COLOURS.green);
        this.shake(0.003 + 0.004 * heat);
        break;
      }
      case 'cleared':
        // High on the field, so that it does not hide the falling ball.
        this.banners.show(this.congratulation(level.key, event.wall), 0.5, 0.46, 0.1, AMBER);
        this.shake(0.012);
        break;
      case 'lost':
        // The game pauses here, and the effects would freeze on screen.
        this.clearEffects();
        break;
      default:
    }
  }

  private congratulation(key: string, wall: number): string {
    const { congratulations } = this.texts;
    return congratulations[nextInt(seedRandom(key, `praise ${wall}`), congratulations.length)]!;
  }
}
