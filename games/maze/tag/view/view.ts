import { isFinale } from '../../../core/arena/round';
import { placeOf } from '../../../core/arena/walker';
import { STEP_X, STEP_Y } from '../../../core/direction';
import { ArenaView } from '../../../drawing/arena/arena-view';
import type { Spot } from '../../../drawing/arena/effects';
import { type Context, paintGlow } from '../../../drawing/arena/seat-look';
import type { Frame, Sound, ViewServices } from '../../../drawing/view';
import { HEIGHT, type TagLevel, WIDTH } from '../rules/level';
import type { TagEvent, TagState } from '../rules/rules';
import { GOLD, paintCharge, paintLantern, paintMaze } from './art';

const SOUNDS: Readonly<Record<Exclude<TagEvent['type'], 'blinded'>, Sound>> = {
  take: [0.5, 0, 523, 0.01, 0.12, 0.25, 1, 1.3, 0, 0, 262, 0.06],
  point: [0.1, 0, 1047, 0, 0.01, 0.04, 1],
  dash: [0.3, 0.1, 240, 0.01, 0.05, 0.12, 2, 1, 14, 0, 0, 0, 0, 1.4],
  flare: [0.55, 0, 880, 0.005, 0.08, 0.4, 0, 1.6, -6, 0, 0, 0, 0, 0.5],
  catch: [0.8, 0.03, 110, 0, 0.09, 0.32, 2, 1.8, -1, 0, 440, 0.07, 0, 0.6],
};
const RUNNER_RADIUS = 0.5;
const CHARGE_STEPS = 12;
/** A point's sound and caption come only with every so many. */
const POINTS_SHOWN = 4;

export class TagView extends ArenaView<TagLevel, TagState, TagEvent> {
  constructor(level: TagLevel, services: ViewServices) {
    super(level, services, { width: WIDTH, height: HEIGHT });
  }

  protected paintGround(context: Context, unit: number): void {
    paintMaze(context, this.level, unit);
  }

  protected placeOfSeat({ runners }: TagState, seat: number, fraction = 1): Spot {
    const runner = runners[seat]!;
    const { x, y } = placeOf(runner, WIDTH, runner.stun > 0 || runner.stride >= runner.pace ? 0 : fraction - 1);
    return { x: x + 0.5, y: y + 0.5 };
  }

  protected drawState(state: TagState, { timeMs, fraction }: Frame): void {
    const { stage, level } = this;
    const { carrier } = state;
    const centre = { x: (level.centre % WIDTH) + 0.5, y: Math.floor(level.centre / WIDTH) + 0.5 };
    const light = carrier === null ? centre : this.placeOfSeat(state, carrier, fraction);
    const glow = stage.picture('glow', 5, 5, (context) => paintGlow(context, GOLD, 2.5, 62));
    stage.put(glow, light.x, light.y, (isFinale(state) ? 0.92 : 0.72) + 0.08 * Math.sin(timeMs / 110));
    for (const seat of state.runners.keys()) if (seat !== carrier) this.drawRunner(state, seat, timeMs, fraction);
    if (carrier !== null) this.drawRunner(state, carrier, timeMs, fraction);
    const held = carrier === null ? 0 : 0.46;
    stage.put(
      stage.picture('lantern', 0.6, 0.8, paintLantern),
      light.x + held,
      light.y - held / 2 + 0.05 * Math.sin(timeMs / 160),
    );
  }

  protected react(event: TagEvent, state: TagState): void {
    const { effects } = this;
    const [place, { colour }] = [this.placeOfSeat(state, event.seat), this.looks[event.seat]!];
    if (event.type === 'blinded') return effects.sparks(place, '#ffffff', 6, 1);
    if (event.type === 'point' && state.scores[event.seat]! % POINTS_SHOWN !== 0) return;
    this.play(SOUNDS[event.type], event.type === 'point' && isFinale(state) ? 1.5 : 1);
    if (event.type === 'point') effects.sparks(place, GOLD, 3, 1.2);
    if (event.type === 'flare') {
      for (const share of [1, 0.7]) effects.ring(place, '#fff6cf', share * this.level.revision.flare.reach);
      effects.sparks(place, GOLD, 18, 3);
    }
    if (event.type !== 'take' && event.type !== 'catch') return;
    effects.ring(place, colour, 2.5);
    effects.sparks(place, colour, 20, 2.5);
    effects.shake(0.14);
    if (event.type === 'catch' && event.stolen > 0) effects.caption(place, `+${event.stolen}`, colour, 0.9);
  }

  private drawRunner(state: TagState, seat: number, timeMs: number, fraction: number): void {
    const { stage } = this;
    const { stun, dash, recharge, facing } = state.runners[seat]!;
    const place = this.placeOfSeat(state, seat, fraction);
    const { x, y } = place;
    for (const back of dash > 0 ? [0.75, 0.4] : [])
      this.putBadge(
        seat,
        { x: x - back * STEP_X[facing], y: y - back * STEP_Y[facing] },
        RUNNER_RADIUS,
        0.55 - back / 2,
      );
    this.putBadge(seat, place, RUNNER_RADIUS, stun > 0 ? 0.55 : 1);
    const isCarrier = seat === state.carrier;
    const whole = this.level.revision[isCarrier ? 'flare' : 'dash'].recharge;
    const [steps, colour] = [Math.floor(CHARGE_STEPS * (1 - recharge / whole)), isCarrier ? GOLD : '#ffffff'];
    const paint = (context: Context): void => paintCharge(context, steps / CHARGE_STEPS, colour);
    if (stun === 0) stage.put(stage.picture(`charge ${steps} ${colour}`, 1.3, 1.3, paint), x, y);
    for (const star of stun > 0 ? [0, 1, 2] : []) {
      const angle = timeMs / 130 + (2 * Math.PI * star) / 3;
      stage.put(stage.text('*', GOLD, 0.6), x + 0.42 * Math.cos(angle), y - 0.35 + 0.14 * Math.sin(angle));
    }
    this.putCrown(state, seat, { x, y: y - 0.72 });
  }
}
