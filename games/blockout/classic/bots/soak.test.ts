import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../../core/game';
import { nextFloat, nextInt, seedRandom } from '../../../core/random';
import { ballSpeed } from '../rules/ball';
import * as field from '../rules/field';
import { classicRules } from '../rules/rules';
import { speedInput } from '../../shared/rules/steering';
import { Autopilot } from './autopilot';
import { SKILLS } from '../../shared/bots/skill';
import { NEWEST } from '../rules/revisions';
import { BALL_RADIUS, PADDLE_HEIGHT, PADDLE_TOP } from '../../shared/rules/sizes';

const { BRICK_HEIGHT, BRICK_WIDTH, PADDLE_WIDTH, cellLeft, cellTop } = field;
const RUNS = Number(process.env.TRIO_SOAK_RUNS ?? 63);
const RUN_TICKS = 180 * TICKS_PER_SECOND;
const ROUNDING = 1e-7;
const CELLS = Array.from({ length: 56 }, (_, cell) => ({ left: cellLeft(cell), top: cellTop(cell) }));
/** From the first speed to the cap. */
const FIRST_WALLS = [0, 10, 40];

const chase = (x, { paddle }) => speedInput((x - paddle.x) * 50);

/** A number from -1 to 1 that changes about four times a second. */
function whims(key) {
  const random = seedRandom(key, 'whims');
  let value = 0;
  return () => (value = nextInt(random, 30) === 0 ? nextFloat(random) * 2 - 1 : value);
}

const PLAYERS = Object.entries({
  weak: (key) => new Autopilot(SKILLS.weak, key),
  average: (key) => new Autopilot(SKILLS.average, key),
  strong: (key) => new Autopilot(SKILLS.strong, key),
  erratic: (key, whim = whims(key)) => ({ next: () => speedInput(2 * whim()) }),
  centring: () => ({ next: (_level, state) => chase(state.ball.x, state) }),
  // Takes the ball on the paddle's very tip.
  tipping: (key, whim = whims(key)) => ({
    next: (_level, state) => chase(state.ball.x + Math.sign(whim()) * (PADDLE_WIDTH / 2 + BALL_RADIUS), state),
  }),
  // Waits beside the ball, then shoves it towards the nearer edge of the field.
  shoving: () => ({
    next(_level, state) {
      const outwards = Math.sign(state.ball.x - 0.5);
      return chase(state.ball.x + (state.ball.y > PADDLE_TOP - BALL_RADIUS ? outwards : -0.09 * outwards), state);
    },
  }),
});

function overlaps({ x, y }, left, top, width, height) {
  return Math.min(x - left, left + width - x, y - top, top + height - y) > ROUNDING - BALL_RADIUS;
}

function findFault({ ball, paddle, bricks }) {
  if (!(Math.min(ball.x, 1 - ball.x, ball.y, 1 - ball.y) > BALL_RADIUS - ROUNDING)) return 'outside the field';
  if (overlaps(ball, paddle.x - PADDLE_WIDTH / 2, PADDLE_TOP, PADDLE_WIDTH, PADDLE_HEIGHT)) return 'inside the paddle';
  if (CELLS.some(({ left, top }, cell) => bricks[cell] && overlaps(ball, left, top, BRICK_WIDTH, BRICK_HEIGHT)))
    return 'inside a brick';
  return Math.abs(ball.dy) < 0.5 ? 'nearly flat' : null;
}

/** Lives never run out, so that the worst players are watched for as long as the best. */
function soak(index) {
  const level = { key: `soak ${index}`, revision: NEWEST };
  const [name, createPlayer] = PLAYERS[index % PLAYERS.length];
  const player = createPlayer(level.key);
  const wall = FIRST_WALLS[index % FIRST_WALLS.length];
  const state = Object.assign(classicRules.start(level), { wall, lives: RUN_TICKS });
  const events = [];
  let [lastHit, longestWait, topSpeed] = [0, 0, 0];
  for (let tick = 0; tick < RUN_TICKS; tick++) {
    events.length = 0;
    classicRules.step(level, state, player.next(level, state, tick), events);
    const fault = findFault(state);
    if (fault) throw new Error(`The ball is ${fault} at tick ${tick} of ${level.key} (${name})`);
    longestWait = Math.max(longestWait, tick - lastHit);
    topSpeed = Math.max(topSpeed, ballSpeed(state));
    // A player who misses every serve is not waiting, so a lost ball ends a wait too.
    if (events.some(({ type }) => ['paddle', 'cracked', 'destroyed', 'lost'].includes(type))) lastHit = tick;
  }
  return { longestWait: longestWait / TICKS_PER_SECOND, topSpeed };
}

test(`in ${RUNS} runs the ball stays in the field, outside bricks and paddle, steep and busy`, { timeout: 0 }, () => {
  const runs = Array.from({ length: RUNS }, (_, index) => soak(index));
  const [longestWait, topSpeed] = ['longestWait', 'topSpeed'].map((measure) =>
    runs.reduce((most, run) => Math.max(most, run[measure]), 0),
  );
  if (process.env.TRIO_SOAK_RUNS) console.log({ longestWait, topSpeed });
  expect(longestWait).toBeLessThan(15);
  expect(topSpeed, 'a red ball at the cap').toBe(3.1);
});
