import type { ViewServices } from '../../../drawing/view';
import type { Event, State } from '../rules/rules';
import type { Level } from '../rules/level';
import type { Pose } from './pose';
import { soundOf } from './sounds';
import { frameOnce, type Stage } from '../../shared/view/stage';

/** The gem's chime rises by this share from the first gem to the last. */
const CHIME_RISE = 0.5;

/** Each is an animation of the sheet. One with a `part` lies on the floor, and fades where a skin has that part. */
const KINDS = {
  sparkle: { ms: 420 },
  dust: { ms: 360 },
  warp: { ms: 380 },
  'gate-opening': { ms: 300, part: 'gate' },
  filling: { ms: 420, part: 'box' },
} as const;
const WAITING_MS = 600;

interface Effect {
  readonly kind: keyof typeof KINDS;
  readonly tile: number;
  ageMs: number;
}

/** The sounds and passing animations that events set off. */
export class Effects {
  private playing: Effect[] = [];
  /** The rules tell of a whole move as it begins. These wait until the hero gets there. */
  private delayed: Event[] = [];
  private waitedMs = WAITING_MS;

  constructor(
    private readonly level: Level,
    private readonly stage: Stage,
    private readonly services: ViewServices,
  ) {}

  /** Call once a frame, before drawing. */
  advance(events: readonly Event[], state: State, hero: Pose, elapsedMs: number): void {
    this.waitedMs += elapsedMs;
    for (const effect of this.playing) effect.ageMs += elapsedMs;
    if (this.playing.length > 0) this.playing = this.playing.filter(({ kind, ageMs }) => ageMs < KINDS[kind].ms);
    const isWait = events.some(({ type }) => type === 'wait');
    for (const event of events) {
      const { type } = event;
      if (type === 'step' || type === 'undo' || type === 'bump') {
        this.release(state, () => true);
        this.waitedMs = WAITING_MS;
      }
      if (['gem', 'key', 'open', 'portal', 'fill'].includes(type)) this.delayed.push(event);
      else if (type !== 'step' || !isWait) this.react(event, state);
    }
    this.release(state, ({ type }) => state.wait === 0 || (type === 'fill' ? hero.covered >= 1 : hero.hasArrived));
  }

  drawOnFloor(): void {
    const { stage } = this;
    const { width } = this.level;
    for (const { kind, tile, ageMs } of this.playing) {
      if (kind !== 'filling' && kind !== 'gate-opening') continue;
      const { ms, part } = KINDS[kind];
      const alpha = stage.skin[part] ? 1 - ageMs / ms : 1;
      stage.place(stage.part(part, kind, frameOnce(ageMs / ms)), tile % width, Math.floor(tile / width), alpha);
    }
  }

  drawInAir(hero: Pose): void {
    const { stage, waitedMs } = this;
    const { width } = this.level;
    for (const { kind, tile, ageMs } of this.playing) {
      if ('part' in KINDS[kind]) continue;
      stage.place(stage.frame(kind, frameOnce(ageMs / KINDS[kind].ms)), tile % width, Math.floor(tile / width));
    }
    if (waitedMs < WAITING_MS) {
      stage.place(stage.frame('waiting', frameOnce(waitedMs / WAITING_MS)), hero.x + 0.44, hero.y - 0.56);
    }
  }

  private release(state: State, isDue: (event: Event) => boolean): void {
    if (this.delayed.length === 0) return;
    for (const event of this.delayed) if (isDue(event)) this.react(event, state);
    this.delayed = this.delayed.filter((event) => !isDue(event));
  }

  private start(tile: number, ...kinds: Effect['kind'][]): void {
    for (const kind of kinds) this.playing.push({ kind, tile, ageMs: 0 });
  }

  private react(event: Event, state: State): void {
    const { level } = this;
    const { type } = event;
    const collected = 1 - state.gemsLeft / level.gems.length;
    this.services.play(soundOf(event), type === 'gem' ? 1 + CHIME_RISE * collected : 1);
    if (type === 'gem' || type === 'key') this.start(event.tile, 'sparkle');
    else if (type === 'gate') this.start(event.tile, 'gate-opening', 'dust');
    else if (type === 'push') this.start(event.tile, 'dust');
    else if (type === 'fill') this.start(event.tile, 'filling', 'dust');
    else if (type === 'win') this.start(state.tile, 'sparkle');
    else if (type === 'open') for (const exit of level.exits) this.start(exit, 'sparkle');
    else if (type === 'wait') this.waitedMs = 0;
    else if (type === 'undo') this.playing = this.playing.filter(({ kind }) => !('part' in KINDS[kind]));
    else if (type === 'portal') for (const portal of level.portals) this.start(portal, 'warp');
  }
}
