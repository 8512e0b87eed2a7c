import { ACTION } from '../../../core/arena/round';
import { directionInput, LEFT, RIGHT } from '../../../core/direction';
import type { Strength } from '../../../core/match';
import type { SeatBot } from '../../../core/mode';
import { clamp } from '../../../core/numbers';
import { nextInt, seedRandom } from '../../../core/random';
import { nextDeviation } from '../../shared/bots/skill';
import { depthOf, groupAt } from '../rules/bricks';
import { STEEPEST_TURN } from '../rules/rules';
import { COLUMNS, type Field, PADDLE_Y, RADIUS, ROW_HEIGHT, type SiegeLevel, type SiegeState } from '../rules/state';
import { seconds } from '../../../core/game';

interface Skill {
  /** Ticks from the ball's turn downwards until the paddle answers it. */
  readonly reaction: number;
  /** The standard deviation of the paddle's place, in bricks' widths. */
  readonly error: number;
  readonly aims: boolean;
}

const SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: { reaction: seconds(0.42), error: 1.3, aims: false },
  average: { reaction: seconds(0.26), error: 0.72, aims: false },
  strong: { reaction: seconds(0.12), error: 0.14, aims: true },
};
const SPAN = COLUMNS - 2 * RADIUS;
const NEAR_ENOUGH = 0.06;

/** Where a falling ball reaches the paddle, if only the field's sides are in its way. */
function landingOf({ ball: { x, y, dx, dy } }: Field): number {
  const unfolded = Math.abs(x - RADIUS + (dx * (PADDLE_Y - RADIUS - y)) / dy) % (2 * SPAN);
  return RADIUS + (unfolded > SPAN ? 2 * SPAN - unfolded : unfolded);
}

/** The place on the paddle, from -1 to 1, that sends the ball to the best group at the bottom of the wall. */
function aim({ cells }: Field, landing: number): number {
  const targets = Array.from({ length: COLUMNS }, (_, column) => {
    const depth = depthOf(cells, column);
    return { column, depth, worth: depth && groupAt(cells, (depth - 1) * COLUMNS + column).length + depth / 2 };
  });
  const { column, depth } = targets.reduce((best, target) => (target.worth > best.worth ? target : best));
  const [across, up] = [column + 0.5 - landing, PADDLE_Y - depth * ROW_HEIGHT];
  return clamp(across / Math.sqrt(across * across + up * up) / STEEPEST_TURN, -0.75, 0.75);
}

export const siegeBot: SeatBot<SiegeLevel, SiegeState> = ({ key, revision }, seat, strength) => {
  const skill = SKILLS[strength];
  const random = seedRandom(key, `siege bot ${seat}`);
  let [fallingFor, deviation, target, roaming] = [0, 0, COLUMNS / 2, 0];
  return {
    next(_level, { fields }, tick) {
      const field = fields[seat]!;
      if (field.out) {
        if (tick % skill.reaction === 0)
          roaming = [ACTION, ACTION, directionInput(LEFT), directionInput(RIGHT)][nextInt(random, 4)]!;
        return roaming;
      }
      fallingFor = field.ball.dy > 0 && field.ball.held === 0 ? fallingFor + 1 : 0;
      // One error for each fall, so that the paddle does not tremble.
      if (fallingFor === 1) deviation = nextDeviation(random) * skill.error;
      if (fallingFor === 0 && tick % skill.reaction === 0) target = (field.ball.x + COLUMNS / 2) / 2;
      if (fallingFor > 0 && fallingFor % skill.reaction === 0) {
        const landing = landingOf(field);
        target = landing + deviation - (skill.aims ? (aim(field, landing) * revision.paddleWidth) / 2 : 0);
      }
      const gap = target - field.paddle.x;
      return Math.abs(gap) < NEAR_ENOUGH ? 0 : directionInput(gap < 0 ? LEFT : RIGHT);
    },
  };
};
