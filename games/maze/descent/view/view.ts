import { Container } from 'pixi.js';
import { TICKS_PER_SECOND } from '../../../core/game';
import { clamp, lerp } from '../../../core/numbers';
import type { Runner } from '../../../core/playthrough';
import { Surface } from '../../../drawing/surface';
import type { Frame, View, Viewport, ViewServices } from '../../../drawing/view';
import { EARSHOT, LOW_OIL, PHASE_TICKS } from '../rules/constants';
import { centreOf, crowFlies, type Point } from '../rules/grid';
import type { DescentEvent, DescentLevel, DescentState } from '../rules/state';
import { isHunted } from '../rules/relics';
import { isEscaping, wentHome } from '../rules/rules';
import { paintCamp } from './scenes/camp';
import { paintDawn } from './scenes/dawn';
import { box, inPixels, TILE, type Tint } from './art/canvas';
import { type Caption, Captions } from './captions';
import { FloorPainter, reachOf } from './floor-painter';
import { paintBearings, paintDread, paintGauge, paintMap } from './overlays';
import { STAIRS_TINT } from './art/landmarks';
import { GUTTER, SOUNDS, TREADS } from './sounds';
import { Sparks } from './sparks';
import { GLINTS } from './art/sprites';
import { paintStairway } from './scenes/stairway';
import { THEMES } from './art/themes';
import { arrivalCaptions, type DescentTexts, remarkOn } from './messages';

/** About this many tiles fit the pane's shorter side. */
const TILES_IN_VIEW = 11.5;
const REMARK_MS = 1100;
const SHAKE_MS = 380;
/** The last ticks of an arrival show the new floor, so that the player has their bearings when the clock starts. */
const BEARINGS_TICKS = 50;
const FADE_TICKS = 24;
/** By then the ending's sun is up. */
const DAYLIGHT_SECONDS = 6;
const SPARK_TINTS: Partial<Record<DescentEvent['kind'], Tint>> = {
  ...GLINTS,
  dig: '215 195 165',
  bite: '255 90 90',
  stairs: STAIRS_TINT,
  unsealed: STAIRS_TINT,
  sip: '255 150 220',
  vent: '255 170 70',
  clash: '255 222 110',
  crash: '255 150 80',
};

interface Remark extends Point {
  readonly text: string;
  readonly colour: string;
  readonly bornMs: number;
}

interface Stage {
  readonly surface: Surface;
  readonly floorPainter: FloorPainter;
  readonly zoom: number;
}

/** Paints a small picture and shows it enlarged, so a frame costs about the same in any pane. */
export class DescentView implements View<DescentLevel, DescentState, DescentEvent> {
  readonly container = new Container();
  private readonly captions = new Captions();
  private readonly sparks = new Sparks();
  private stage: Stage | null = null;
  private remarks: Remark[] = [];
  private reach = 0;
  private dread = 0;
  private shakenMs = -Infinity;
  private secondsLeft = 0;

  constructor(
    private readonly services: ViewServices,
    private readonly texts: DescentTexts,
  ) {
    this.container.addChild(this.captions.container);
  }

  resize({ width, height }: Viewport): void {
    this.clearStage();
    this.captions.clear();
    const zoom = Math.max(1, Math.round(Math.min(width, height) / (TILES_IN_VIEW * TILE)));
    const surface = new Surface(Math.ceil(width / zoom), Math.ceil(height / zoom), { opaque: true });
    surface.sprite.scale.set(zoom);
    this.container.addChildAt(surface.sprite, 0);
    this.stage = { surface, floorPainter: new FloorPainter(surface.context, this.services.looks?.[0]?.colour), zoom };
  }

  draw(runners: readonly Runner<DescentLevel, DescentState, DescentEvent>[], frame: Frame): void {
    const [runner, ...others] = runners;
    if (!runner || !this.stage) return;
    const { state } = runner;
    const { surface, zoom } = this.stage;
    this.react(runner, frame.timeMs);
    const ghosts = others.filter(({ level }) => level.key === runner.level.key).map((ghost) => ghost.state);
    surface.context.resetTransform();
    const captions = this.drawScene(state, frame, this.stage) ?? this.drawFloor(state, ghosts, frame, this.stage);
    surface.refresh();
    this.captions.show(captions, zoom, surface.width * zoom);
  }

  destroy(): void {
    this.clearStage();
    this.captions.clear();
    this.container.destroy({ children: true });
  }

  private react({ state, events }: Runner<DescentLevel, DescentState, DescentEvent>, timeMs: number): void {
    const { floor, player, oil } = state;
    // A fast replay has many of a kind in one frame, which would sound as one loud click.
    for (const event of new Map(events.map((each) => [each.kind, each])).values()) {
      const { kind, tile } = event;
      const nearness = clamp(1 - crowFlies(floor, tile, player.tile) / EARSHOT, 0, 0.99);
      this.services.play(kind === 'tread' ? TREADS[Math.floor(nearness * TREADS.length)]! : SOUNDS[kind]);
      // A vent that the prize sets off gives no light, and the stairs open out of sight.
      if (kind === 'vent' && tile !== player.tile) continue;
      const at = inPixels(centreOf(floor, kind === 'unsealed' ? player.tile : tile));
      const tint = SPARK_TINTS[kind];
      const text = remarkOn(event, state, this.texts);
      if (text)
        this.remarks.push({
          x: at.x,
          y: at.y - (kind === 'unsealed' ? 14 : 0),
          text,
          colour: `rgb(${tint})`,
          bornMs: timeMs,
        });
      if (this.services.reducedMotion()) continue;
      if (tint) this.sparks.add(at, tint, kind === 'coins' ? 9 : kind === 'chest' ? 36 : 20, timeMs);
      if (['bite', 'dig', 'crash', 'prize'].includes(kind)) this.shakenMs = timeMs;
    }
    const secondsLeft = Math.ceil(oil / TICKS_PER_SECOND);
    if (oil < LOW_OIL && secondsLeft === this.secondsLeft - 1) this.services.play(GUTTER, 2 - oil / LOW_OIL);
    this.secondsLeft = secondsLeft;
  }

  /** Draws what is shown between floors. Null while a floor is to be shown. */
  private drawScene(state: DescentState, frame: Frame, stage: Stage): Caption[] | null {
    const { phase, phaseTicks, floor } = state;
    const { surface, floorPainter } = stage;
    const isCalm = this.services.reducedMotion();
    if (phase === 'arriving' && phaseTicks < PHASE_TICKS.arriving - BEARINGS_TICKS)
      return this.drawStairway(state, frame, stage);
    if (phase === 'camp') {
      paintCamp(surface.context, floorPainter.sprites, THEMES[floor.algorithm], isCalm ? 0 : frame.timeMs / 1000);
      veil(surface, 1 - phaseTicks / FADE_TICKS);
      return [];
    }
    if (phase !== 'dawn' && !wentHome(state)) return null;
    const seconds = phase === 'dawn' && !isCalm ? (phaseTicks + frame.fraction) / TICKS_PER_SECOND : DAYLIGHT_SECONDS;
    paintDawn(surface.context, floorPainter.sprites, seconds);
    veil(surface, 1 - 2 * seconds);
    const alpha = clamp(seconds - 2, 0, 1);
    return [
      {
        text: this.texts.news('dawn'),
        colour: '#fff3c4',
        size: 34,
        alpha,
        x: surface.width / 2,
        y: surface.height * 0.14,
      },
    ];
  }

  private drawStairway(state: DescentState, { fraction }: Frame, { surface, floorPainter }: Stage): Caption[] {
    const ticks = state.phaseTicks + fraction;
    const seconds = this.services.reducedMotion() ? 0 : ticks / TICKS_PER_SECOND;
    const shown = clamp(Math.min(ticks + 6, PHASE_TICKS.arriving - BEARINGS_TICKS - ticks) / FADE_TICKS, 0, 1);
    paintStairway(surface.context, floorPainter.sprites, THEMES[state.floor.algorithm], seconds);
    veil(surface, 1 - shown);
    return arrivalCaptions(state, this.texts, surface, shown);
  }

  private drawFloor(
    state: DescentState,
    ghosts: DescentState[],
    frame: Frame,
    { surface, floorPainter }: Stage,
  ): Caption[] {
    const { context, width, height } = surface;
    const { phase, phaseTicks } = state;
    const { timeMs, elapsedMs, fraction } = frame;
    const isCalm = this.services.reducedMotion();
    const seconds = isCalm ? 0 : timeMs / 1000;
    const ease = elapsedMs === 0 ? 1 : 1 - Math.exp(-elapsedMs / 90);
    this.reach = lerp(this.reach, reachOf(state), ease);
    this.dread = lerp(this.dread, Number(phase === 'exploring' && isHunted(state)), ease);
    const rumble = !isCalm && phase === 'exploring' && isEscaping(state) ? 0.8 : 0;
    const shake = Math.max(rumble, 4 * (1 - (timeMs - this.shakenMs) / SHAKE_MS));
    const glance = { x: shake * Math.sin(timeMs / 13), y: shake * Math.cos(timeMs / 17) };

    const window = floorPainter.paint(state, ghosts, { seconds, fraction, reach: this.reach, glance });
    this.sparks.paint(context, timeMs);
    context.resetTransform();
    if (this.dread > 0.02) paintDread(context, this.dread * (0.8 + 0.2 * Math.sin(seconds * 9)));
    paintBearings(context, state, window);
    if (state.glimpse > 0) paintMap(context, state);
    paintGauge(context, floorPainter.sprites, state, seconds);
    if (phase === 'arriving') veil(surface, (PHASE_TICKS.arriving - phaseTicks) / BEARINGS_TICKS);
    if (phase === 'leaving') veil(surface, phaseTicks / PHASE_TICKS.leaving);

    this.remarks = this.remarks.filter(({ bornMs }) => timeMs - bornMs < REMARK_MS);
    const captions = this.remarks.map(({ x, y, bornMs, text, colour }): Caption => {
      const age = (timeMs - bornMs) / REMARK_MS;
      const rise = 20 + (isCalm ? 0 : 16 * Math.sqrt(age));
      return {
        text,
        colour,
        size: 14,
        alpha: Math.min(1, 3 * (1 - age)),
        x: x - window.left,
        y: y - window.top - rise,
      };
    });
    if (phase !== 'fading' && phase !== 'over') return captions;
    const alpha = phase === 'over' ? 1 : phaseTicks / PHASE_TICKS.fading;
    veil(surface, 0.75 * alpha);
    return [
      ...captions,
      {
        text: this.texts.news(state.oil > 0 ? 'broken' : 'dark'),
        colour: '#c9d2ec',
        size: 30,
        alpha,
        x: width / 2,
        y: height * 0.3,
      },
    ];
  }

  private clearStage(): void {
    this.stage?.floorPainter.destroy();
    this.stage?.surface.destroy();
    this.stage = null;
  }
}

function veil({ context, width, height }: Surface, darkness: number): void {
  if (darkness > 0) box(context, `rgb(0 0 0 / ${darkness})`, 0, 0, width, height);
}
