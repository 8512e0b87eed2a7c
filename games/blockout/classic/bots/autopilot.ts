import type { Demo } from '../../../core/mode';
import { TICKS_PER_SECOND } from '../../../core/game';
import type { InputSource } from '../../../core/input';
import { type Random, seedRandom } from '../../../core/random';
import { ballSpeed } from '../rules/ball';
import { PADDLE_WIDTH } from '../rules/field';
import { isPulled } from '../rules/magnet';
import { paddleSpeed } from '../rules/paddle';
import { classicSetup } from '../rules/revisions';
import type { ClassicLevel, ClassicState } from '../rules/state';
import { speedInput } from '../../shared/rules/steering';
import { nextDeviation, type Skill, SKILLS } from '../../shared/bots/skill';
import { foreseeLanding, foreseeReturn } from './forecast';

/** Where on the paddle to take the ball, the safest places first. */
const OFFSETS = [0, 0.012, -0.012, 0.024, -0.024, 0.036, -0.036, 0.048, -0.048];
/** A flight that finds no brick is as bad as a chase this long with a slow paddle. */
const WASTED_FLIGHT = 0.1;
/** The paddle does not stir for less than this: a rough place will do while the ball is rising. */
const SLACK = { rising: 0.04, falling: 0.004 };
/** Nearer to its place than this, the paddle eases off. */
const EASING_DISTANCE = 0.02;

interface Plan {
  readonly due: number;
  readonly x: number;
  readonly slack: number;
}

/** Aims at a brick, but first of all keeps a purple ball within reach of the paddle that it will slow. */
function chooseOffset(landing: ClassicState): number {
  const { x, purple } = landing.ball;
  let best = 0;
  let leastCost = Infinity;
  for (const offset of OFFSETS) {
    if (Math.abs(x - offset - 0.5) > (1 - PADDLE_WIDTH) / 2) continue;
    const { findsBrick, chase } = foreseeReturn(landing, offset);
    const cost = (findsBrick ? 0 : WASTED_FLIGHT) + (purple ? chase : 0);
    if (cost >= leastCost) continue;
    best = offset;
    leastCost = cost;
  }
  return best;
}

/** Plays one run as a person might: late, a little off, and in a few strokes of the paddle. */
export class Autopilot implements InputSource<ClassicLevel, ClassicState> {
  private readonly random: Random;
  /** What it has seen, but not yet had the time to act on. */
  private readonly plans: Plan[] = [];
  private target: number | null = null;
  private seenDx = 0;
  private seenDy = 0;
  private deviation = 0;

  constructor(
    private readonly skill: Skill,
    seed: string,
  ) {
    this.random = seedRandom(seed, 'autopilot');
  }

  next(_level: ClassicLevel, state: ClassicState, tick: number): number {
    const { ball, paddle } = state;
    if ((ball.dx !== this.seenDx || ball.dy !== this.seenDy) && !isPulled(state)) this.watch(state, tick);
    while (this.plans[0] && this.plans[0].due <= tick) {
      const { x, slack } = this.plans.shift()!;
      this.target = Math.abs(x - paddle.x) > slack ? x : null;
    }
    if (this.target === null) return 0;

    const gap = this.target - paddle.x;
    const share = Math.abs(gap) > EASING_DISTANCE ? 1 : 0.5;
    if (Math.abs(gap) >= (share * paddleSpeed(paddle)) / TICKS_PER_SECOND) return speedInput(Math.sign(gap) * share);
    this.target = null;
    return 0;
  }

  private watch(state: ClassicState, tick: number): void {
    const { ball } = state;
    const { reaction, error, aims } = this.skill;
    const falling = ball.dy > 0;
    // One error for each fall, so that the paddle does not tremble.
    if (ball.wait > 0 || (falling && this.seenDy < 0)) this.deviation = nextDeviation(this.random);
    this.seenDx = ball.dx;
    this.seenDy = ball.dy;

    const landing = foreseeLanding(state);
    const offset = aims && falling ? chooseOffset(landing) : 0;
    this.plans.push({
      due: tick + reaction * TICKS_PER_SECOND,
      x: landing.ball.x - offset + this.deviation * error * ballSpeed(state),
      slack: falling ? SLACK.falling : SLACK.rising,
    });
  }
}

export function classicDemo(key: string): Demo<ClassicLevel, ClassicState> {
  return {
    setup: classicSetup(key, true),
    title: '',
    bot: new Autopilot(SKILLS.strong, key),
    jsonFields: (_state, { walls }) => ({ walls }),
  };
}
