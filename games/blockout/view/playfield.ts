import { Container } from 'pixi.js';
import type { Runner } from '../../core/playthrough';
import { nextInt, seedRandom } from '../../core/random';
import type { Frame } from '../../drawing/view';
import { cellCentreX, cellCentreY, PADDLE_TOP } from '../rules/v1/field';
import type { BlockoutEvent, BlockoutLevel, BlockoutState } from '../rules/v1/state';
import { Actors } from './actors';
import { Backdrop } from './backdrop';
import { Block } from './block';
import { Captions } from './captions';
import { Debris } from './debris';
import type { Layout } from './layout';
import { AMBER, BRICK_COLOURS } from './palette';
import { Pieces } from './pieces';
import { type Pointer, PointerMarks } from './pointer-marks';

export type BlockoutRunner = Runner<BlockoutLevel, BlockoutState, BlockoutEvent>;

export interface BlockoutTexts {
  readonly congratulations: readonly string[];
  readonly extraLife: string;
}

const SHAKE_HALF_LIFE_MS = 70;

/** Everything on the stage, painted for one size of it. */
export class Playfield {
  readonly container = new Container();
  private readonly field = new Container();
  private readonly backdrop: Backdrop;
  private readonly pieces: Pieces;
  private readonly block: Block;
  private readonly marks: PointerMarks;
  private readonly debris: Debris;
  private readonly scores: Captions;
  private readonly banners: Captions;
  private readonly actors: Actors;
  /** In fields. */
  private shake = 0;

  constructor(
    readonly layout: Layout,
    private readonly texts: BlockoutTexts,
  ) {
    const { side } = layout;
    this.backdrop = new Backdrop(layout);
    this.pieces = new Pieces(side);
    this.block = new Block(side);
    this.marks = new PointerMarks(side, this.pieces);
    this.debris = new Debris(side, this.pieces);
    this.scores = new Captions(side, { count: 10, width: 0.24, height: 0.09, rise: 0.08, lifeMs: 950 });
    this.banners = new Captions(side, { count: 2, width: 0.94, height: 0.14, rise: 0.12, lifeMs: 2000 });
    this.actors = new Actors(side, this.pieces);
    // The ball comes last: no effect may hide it.
    for (const part of [this.block, this.marks, this.debris, this.scores, this.banners, this.actors]) {
      this.field.addChild(part.container);
    }
    this.container.addChild(this.backdrop.surface.sprite, this.field);
  }

  /** `calm` leaves out shake, flashes, the slide and the background's movement. */
  draw({ level, state, events }: BlockoutRunner, frame: Frame, pointer: Pointer, calm: boolean): void {
    for (const event of events) this.react(event, level.key, calm);
    const timeMs = calm ? 0 : frame.timeMs;
    this.backdrop.draw(timeMs);
    this.block.draw(level.key, state, frame.fraction, calm);
    this.marks.draw(pointer);
    this.debris.draw(frame.elapsedMs);
    this.scores.draw(frame.elapsedMs);
    this.banners.draw(frame.elapsedMs);
    // In a pause, the panel's heading stands where these float.
    this.banners.container.visible = frame.elapsedMs > 0;
    this.actors.draw(state, frame, timeMs);

    const { left, top, side } = this.layout;
    this.shake *= 0.5 ** (frame.elapsedMs / SHAKE_HALF_LIFE_MS);
    const reach = calm ? 0 : this.shake * side;
    this.field.position.set(
      left + Math.round(reach * Math.sin(timeMs / 13)),
      top + Math.round(reach * Math.cos(timeMs / 17)),
    );
  }

  destroy(): void {
    for (const part of [this.backdrop, this.block, this.scores, this.banners]) part.destroy();
    this.container.destroy({ children: true });
    this.pieces.destroy();
  }

  private react(event: BlockoutEvent, key: string, calm: boolean): void {
    switch (event.type) {
      case 'edge':
        this.debris.sparks(event.x, event.y, 3);
        break;
      case 'paddle':
        this.debris.sparks(event.x, PADDLE_TOP, 7);
        this.actors.recoil();
        break;
      case 'cracked':
        this.debris.shatter(event.cell, 'brown', 4);
        break;
      case 'destroyed': {
        const { cell, colour, points, combo } = event;
        const heat = Math.min(1, combo / 10);
        if (!calm) this.debris.flash(cell);
        this.debris.shatter(cell, colour, 12);
        this.scores.show(
          `+${points}`,
          cellCentreX(cell),
          cellCentreY(cell),
          0.038 + 0.036 * heat,
          BRICK_COLOURS[colour],
        );
        if (colour === 'green') this.banners.show(this.texts.extraLife, 0.5, 0.58, 0.05, BRICK_COLOURS.green);
        this.shake = Math.max(this.shake, 0.003 + 0.004 * heat);
        break;
      }
      case 'cleared':
        // Above the ball's way down, where the player's eyes must find it.
        this.banners.show(this.congratulation(key, event.wall), 0.5, 0.46, 0.1, AMBER);
        this.shake = 0.012;
        break;
      case 'lost':
        // The game pauses here, and would leave these hanging in the air.
        for (const part of [this.debris, this.scores, this.banners]) part.clear();
        this.shake = 0;
        break;
      default:
    }
  }

  private congratulation(key: string, wall: number): string {
    const { congratulations } = this.texts;
    return congratulations[nextInt(seedRandom(key, `praise ${wall}`), congratulations.length)]!;
  }
}
