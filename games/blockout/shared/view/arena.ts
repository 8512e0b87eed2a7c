import { Container } from 'pixi.js';
import { TICKS_PER_SECOND } from '../../../core/game';
import type { Runner } from '../../../core/playthrough';
import type { Frame } from '../../../drawing/view';
import { Captions } from './captions';
import { Debris } from './debris';
import { FlashLimiter } from './flash-limiter';
import type { Layout } from './layout';
import { Paddle } from './paddle';
import { Sprites } from './sprites';
import { type Pointer, PointerMarks } from './pointer-marks';
import { Scoreboard, type Tally } from './scoreboard';
import { SpriteLayer } from './sprite-layer';

const SHAKE_HALF_LIFE_MS = 70;
/** A jump of more ticks than this between frames is a seek, which clears the effects. */
const SEEK_TICKS = 2 * TICKS_PER_SECOND;

/** A frame, as the parts of the picture see it. */
export interface DrawnFrame extends Frame {
  /** Leaves out trails, shake, flashes, slides and idle movement. `timeMs` then stays 0. */
  readonly calm: boolean;
}

/** What both modes have on the stage, painted for one size of it. */
export abstract class Arena<Level, State, Event> {
  readonly container = new Container();
  /** Stands still behind the field, in the stage's pixels. */
  protected readonly background = new Container();
  protected readonly walls = new Container();
  protected readonly pieces: Sprites;
  protected readonly debris: Debris;
  protected readonly scores: Captions;
  protected readonly banners: Captions;
  protected readonly paddle: Paddle;
  /** Balls and whatever else the player must follow. No effect covers these. */
  protected readonly front: SpriteLayer;
  private readonly field = new Container();
  private readonly marks: PointerMarks;
  private readonly scoreboard: Scoreboard;
  private readonly flashes = new FlashLimiter();
  private moment: DrawnFrame = { timeMs: 0, elapsedMs: 0, fraction: 0, calm: true };
  private shownTick = 0;
  /** In fields. */
  private tremor = 0;

  constructor(
    readonly layout: Layout,
    comboName = '',
  ) {
    const { left, top, side } = layout;
    this.pieces = new Sprites(side);
    this.marks = new PointerMarks(side, this.pieces, layout.span);
    this.debris = new Debris(side, this.pieces);
    this.scores = new Captions(side, { count: 10, width: 0.24, height: 0.09, rise: 0.08, lifeMs: 950 });
    this.banners = new Captions(side, { count: 3, width: 0.94, height: 0.14, rise: 0.08, lifeMs: 1700 });
    this.scoreboard = new Scoreboard(side, this.pieces, comboName);
    this.scoreboard.container.position.set(left, top);
    this.paddle = new Paddle(side);
    this.front = new SpriteLayer(side);
    this.field.addChild(this.walls);
    for (const part of [this.marks, this.debris, this.scores, this.banners]) this.field.addChild(part.container);
    this.field.addChild(this.paddle.sprite, this.front.container);
    this.container.addChild(this.background, this.scoreboard.container, this.field);
  }

  draw(runner: Runner<Level, State, Event>, frame: Frame, pointer: Pointer, calm: boolean): void {
    const moment = (this.moment = { ...frame, timeMs: calm ? 0 : frame.timeMs, calm });
    if (runner.tick < this.shownTick || runner.tick > this.shownTick + SEEK_TICKS) this.clearEffects();
    this.shownTick = runner.tick;
    for (const event of runner.events) this.react(event, runner, moment);
    this.drawState(runner, moment);
    this.front.finish();
    this.marks.draw(pointer);
    const tally = this.tally(runner.state);
    this.scoreboard.container.visible = tally !== null;
    if (tally) this.scoreboard.draw(tally, moment);
    for (const part of [this.debris, this.scores, this.banners]) part.draw(frame.elapsedMs);
    // Hidden in a pause, since the panel's heading takes their place.
    this.banners.container.visible = frame.elapsedMs > 0;

    const { left, top, side } = this.layout;
    this.tremor *= 0.5 ** (frame.elapsedMs / SHAKE_HALF_LIFE_MS);
    const reach = calm ? 0 : this.tremor * side;
    this.field.position.set(
      left + Math.round(reach * Math.sin(frame.timeMs / 13)),
      top + Math.round(reach * Math.cos(frame.timeMs / 17)),
    );
  }

  destroy(): void {
    for (const part of [this.scores, this.banners, this.scoreboard]) part.destroy();
    this.container.destroy({ children: true });
    this.pieces.destroy();
  }

  protected shake(reach: number): void {
    this.tremor = Math.max(this.tremor, reach);
  }

  /** Every flash must be allowed by this. */
  protected mayFlash(): boolean {
    return !this.moment.calm && this.flashes.allows(this.moment.timeMs);
  }

  protected clearEffects(): void {
    for (const part of [this.debris, this.scores, this.banners]) part.clear();
    this.tremor = 0;
  }

  protected abstract react(event: Event, runner: Runner<Level, State, Event>, moment: DrawnFrame): void;

  protected abstract drawState(runner: Runner<Level, State, Event>, moment: DrawnFrame): void;

  /** Null where the HUD alone shows these figures. */
  protected abstract tally(state: State): Tally | null;
}
