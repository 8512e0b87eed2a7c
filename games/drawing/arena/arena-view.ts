import { Container } from 'pixi.js';
import { isFinale, isRoundOver, leaderOf, ROUND_TICKS, type RoundState } from '../../core/arena/round';
import { TICKS_PER_SECOND } from '../../core/game';
import type { Runner } from '../../core/playthrough';
import type { Frame, SeatLook, Sound, View, Viewport, ViewServices } from '../view';
import { ArenaStage, type Size } from './arena-stage';
import { Effects, type Spot } from './effects';
import { type Context, INK, paintBadge } from './seat-look';

const BEEP: Sound = [0.5, 0, 660, 0.005, 0.06, 0.08, 1];
const FANFARE: Sound = [0.7, 0, 392, 0.01, 0.42, 0.5, 1, 1.2, 0, 0, 131, 0.09, 0.1];
/** A jump of more ticks than this between frames is a seek. */
const SEEK_TICKS = TICKS_PER_SECOND;

/** What every arena's view does alike: its stage, effects and sounds, the last ten seconds, and the win. */
export abstract class ArenaView<Level, State extends RoundState, Event> implements View<Level, State, Event> {
  readonly container = new Container();
  protected readonly effects = new Effects();
  protected readonly looks: readonly SeatLook[];
  protected stage!: ArenaStage;
  private shownTick = 0;
  private shownSeconds = Infinity;
  private wasOver = false;
  private readonly sounded = new Set<Sound>();

  constructor(
    protected readonly level: Level,
    private readonly services: ViewServices,
    private readonly world: Size,
  ) {
    this.looks = services.looks!;
  }

  /** All that never moves. The context is in the world's units, and must be filled to the canvas's edges. */
  protected abstract paintGround(context: Context, unit: number): void;
  /** `timeMs` stays 0 where motion is to be reduced. */
  protected abstract drawState(state: State, frame: Frame): void;
  protected abstract react(event: Event, state: State): void;
  protected abstract placeOfSeat(state: State, seat: number): Spot;

  resize(viewport: Viewport): void {
    this.stage?.destroy();
    this.stage = new ArenaStage(viewport, this.world, (context, unit) => this.paintGround(context, unit));
    this.container.addChild(this.stage.container);
  }

  draw([runner]: readonly Runner<Level, State, Event>[], frame: Frame): void {
    const { state, events, tick } = runner!;
    const calm = this.services.reducedMotion();
    const isSeek = tick < this.shownTick || tick > this.shownTick + SEEK_TICKS;
    if (isSeek) this.effects.clear();
    this.shownTick = tick;
    this.sounded.clear();
    for (const event of events) this.react(event, state);
    const isOver = isRoundOver(state);
    if (isOver && !this.wasOver && !isSeek) this.celebrate(state);
    this.wasOver = isOver;
    this.drawState(state, { ...frame, timeMs: calm ? 0 : frame.timeMs, fraction: isOver ? 1 : frame.fraction });
    if (!isOver) this.drawLastSeconds(state);
    this.effects.draw(this.stage, frame.elapsedMs, calm);
    this.stage.endFrame();
  }

  destroy(): void {
    this.stage?.destroy();
    this.container.destroy();
  }

  /** Several of a kind in one frame would sound as one loud click. */
  protected play(sound: Sound, pitch = 1): void {
    if (!this.sounded.has(sound)) this.services.play(sound, pitch);
    this.sounded.add(sound);
  }

  protected putBadge(seat: number, { x, y }: Spot, radius: number, alpha = 1): void {
    const paint = (context: Context): void => paintBadge(context, this.looks[seat]!, radius);
    this.stage.put(this.stage.picture(`badge ${seat} ${radius}`, 2 * radius, 2 * radius, paint), x, y, alpha);
  }

  /** Marks whoever is ahead, so that the rest know whom to go for. */
  protected putCrown({ scores }: State, seat: number, { x, y }: Spot): void {
    if (leaderOf(scores) !== seat) return;
    const crown = this.stage.picture('crown', 0.56, 0.42, (context) => {
      const outline = new Path2D('M-.21 .15V-.12L-.1 0 0-.15.1 0 .21-.12V.15Z');
      Object.assign(context, { strokeStyle: INK, fillStyle: '#ffd75e', lineWidth: 0.09, lineJoin: 'round' });
      context.stroke(outline);
      context.fill(outline);
    });
    this.stage.put(crown, x, y);
  }

  private drawLastSeconds(state: State): void {
    const left = (ROUND_TICKS - state.tick) / TICKS_PER_SECOND;
    const seconds = isFinale(state) && left > 0 ? Math.ceil(left) : Infinity;
    if (seconds < this.shownSeconds) this.play(BEEP, seconds <= 3 ? 1.5 : 1);
    this.shownSeconds = seconds;
    if (seconds === Infinity) return;
    const { width, height } = this.world;
    const digits = this.stage.text(String(seconds), seconds <= 3 ? '#ff7b7b' : '#ffffff', height / 3);
    this.stage.put(digits, width / 2, height / 2, 0.55 * (1 - seconds + left));
  }

  private celebrate(state: State): void {
    const winner = leaderOf(state.scores);
    this.play(FANFARE, winner === null ? 0.7 : 1);
    if (winner === null) return;
    const [place, { colour }] = [this.placeOfSeat(state, winner), this.looks[winner]!];
    for (const shade of [colour, '#ffd75e', '#ffffff']) this.effects.sparks(place, shade, 30, 6);
    this.effects.ring(place, colour, 5);
    this.effects.shake(0.15);
  }
}
