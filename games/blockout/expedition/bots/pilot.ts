import { seconds, TICKS_PER_SECOND } from '../../../core/game';
import type { InputSource } from '../../../core/input';
import { clamp } from '../../../core/numbers';
import { type Random, seedRandom } from '../../../core/random';
import { speedInput } from '../../shared/rules/steering';
import { BALL_LINE } from '../rules/balls';
import { PICK_UPS } from '../rules/catalogue';
import { nearestBrick } from '../rules/damage';
import { BALL_RADIUS, cellX, type Field, PADDLE_TOP } from '../rules/field';
import { ballSpeed, paddleSpeed, paddleWidth } from '../rules/stats';
import { awaitsChoice, choiceInput } from '../rules/rules';
import type { UpgradeId } from '../rules/upgrades';
import type { Ball, ExpeditionLevel, ExpeditionState } from '../rules/state';
import { nextDeviation, type Skill } from '../../shared/bots/skill';
import { Chooser } from './chooser';

/** It dwells on a choice for this long, so that whoever watches can read it. */
const THINKING_TICKS = seconds(1);

/** Where a falling ball reaches the paddle's line, if only the field's sides are in its way. */
function landingOf({ left, width }: Field, { x, y, dx, dy }: Ball): number {
  const [edge, span] = [left + BALL_RADIUS, width - 2 * BALL_RADIUS];
  const unfolded = Math.abs(x - edge + (dx * (BALL_LINE - y)) / dy) % (2 * span);
  return edge + (unfolded > span ? 2 * span - unfolded : unfolded);
}

/** Plays an Expedition as a person might, with the skills of Classic's autopilot: late, a little off, one ball at a time. */
export class ExpeditionPilot implements InputSource<ExpeditionLevel, ExpeditionState> {
  private readonly random: Random;
  private readonly chooser: Chooser;
  /** What it has seen, but not yet had the time to act on. */
  private readonly plans: { due: number; x: number }[] = [];
  private target = 0.5;
  private watched = -1;
  private deviation = 0;

  constructor(
    private readonly skill: Skill,
    seed: string,
    prefer: readonly UpgradeId[] = [],
  ) {
    this.random = seedRandom(seed, 'autopilot');
    this.chooser = new Chooser(seed, prefer);
  }

  next(_level: ExpeditionLevel, state: ExpeditionState, tick: number): number {
    if (awaitsChoice(state)) {
      if (state.phaseTicks < THINKING_TICKS) return 0;
      return choiceInput(this.chooser.choose(state));
    }
    if (tick % 6 === 0) this.plans.push({ due: tick + seconds(this.skill.reaction), x: this.wantedPlace(state) });
    while (this.plans[0] && this.plans[0].due <= tick) this.target = this.plans.shift()!.x;
    const gap = this.target - state.paddle.x;
    const stride = paddleSpeed(state) / TICKS_PER_SECOND;
    return Math.abs(gap) < stride ? 0 : speedInput(Math.sign(gap));
  }

  private wantedPlace(state: ExpeditionState): number {
    const speed = ballSpeed(state);
    const wait = ({ y, dy }: Ball): number => (BALL_LINE - y) / (dy * speed);
    const falling = state.balls
      .filter((ball) => ball.dy > 0 && ball.held === 0 && ball.y < BALL_LINE)
      .sort((one, other) => wait(one) - wait(other));
    const isInReach = (ball: Ball): boolean =>
      Math.abs(landingOf(state.field, ball) - this.target) <
      paddleWidth(state) / 2 + paddleSpeed(state) * Math.max(0, wait(ball) - this.skill.reaction);
    const ball = falling.find(isInReach) ?? falling.at(-1);
    if (!ball) {
      this.watched = -1;
      return this.idlePlace(state);
    }
    // One error for each fall, so that the paddle does not tremble.
    if (ball.id !== this.watched) this.deviation = nextDeviation(this.random);
    this.watched = ball.id;
    const landing = landingOf(state.field, ball);
    return landing - (this.skill.aims ? this.aim(state, landing) : 0) + this.deviation * this.skill.error * speed;
  }

  /** Where on the paddle to take a ball, to send it toward the boss or the nearest brick. */
  private aim(state: ExpeditionState, landing: number): number {
    const cell = nearestBrick(state, landing, PADDLE_TOP);
    const goal = state.boss?.x ?? (cell === null ? landing : cellX(state.field, cell));
    return clamp(goal - landing, -0.3, 0.3) * paddleWidth(state);
  }

  /** With no ball to meet it fetches a pick-up, or waits below the balls. */
  private idlePlace({ pickUps, balls }: ExpeditionState): number {
    const wanted = pickUps.find(({ kind, y }) => !PICK_UPS[kind].harmful && y > 0.65 && y < PADDLE_TOP);
    return wanted?.x ?? (0.5 + (balls[0]?.x ?? 0.5)) / 2;
  }
}
