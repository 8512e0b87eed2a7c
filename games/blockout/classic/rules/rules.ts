import type { CodeFormat } from '../../../core/definition';
import { type Rules, type Setup, TICKS_PER_SECOND } from '../../../core/game';
import { cleanKey } from '../../../core/key';
import { Problem } from '../../../core/problem';
import { seedRandom } from '../../../core/random';
import { ballSpeed, newBall } from './ball';
import { BALL_RADIUS, WALL_BOTTOM } from './field';
import { fly } from './flight';
import { applyMagnet } from './magnet';
import { movePaddle } from './paddle';
import { type BlockoutEvent, type BlockoutLevel, type BlockoutState, wallsCleared } from './state';
import { inputSpeed } from '../../shared/rules/steering';
import { countBricks, generateWall } from './walls';

const VERSION = 1;
const FIRST_LIVES = 3;
export const SLIDE_TICKS = 0.9 * TICKS_PER_SECOND;

export function blockoutSetup(key: string, keyChosen: boolean): Setup {
  return { game: 'blockout', rulesVersion: VERSION, settings: {}, level: null, key, keyChosen };
}

export const blockoutCode: CodeFormat = {
  parameters: () => [],
  setup: (parameters, key) => (parameters.length === 0 ? blockoutSetup(key, true) : null),
};

function start({ key }: BlockoutLevel): BlockoutState {
  const serves = seedRandom(key, 'serves');
  const bricks = generateWall(key, 0);
  return {
    ball: newBall(serves),
    paddle: { x: 0.5, previousX: 0.5, purple: false },
    bricks,
    bricksLeft: countBricks(bricks),
    wall: 0,
    slide: 0,
    lives: FIRST_LIVES,
    points: 0,
    combo: 0,
    bestCombo: 0,
    destroyed: { yellow: 0, brown: 0, red: 0, blue: 0, purple: 0, green: 0 },
    drought: 0,
    magnet: null,
    serves,
  };
}

/** The next wall waits until the ball is below its place and falling, so that it never arrives on top of it. */
function bringNextWall({ key }: BlockoutLevel, state: BlockoutState, events: BlockoutEvent[]): void {
  if (state.ball.dy < 0 || state.ball.y < WALL_BOTTOM + BALL_RADIUS) return;
  state.wall++;
  state.bricks = generateWall(key, state.wall);
  state.bricksLeft = countBricks(state.bricks);
  state.slide = SLIDE_TICKS;
  events.push({ type: 'slide' });
}

function loseBall(state: BlockoutState, events: BlockoutEvent[]): void {
  state.lives--;
  events.push({ type: 'lost', x: state.ball.x, lives: state.lives });
  Object.assign(state.ball, newBall(state.serves));
  state.paddle.x = state.paddle.previousX = 0.5;
  state.paddle.purple = false;
  state.combo = 0;
  state.slide = 0;
}

function step(level: BlockoutLevel, state: BlockoutState, input: number, events: BlockoutEvent[]): void {
  const { ball, paddle } = state;
  paddle.previousX = paddle.x;
  ball.previousX = ball.x;
  ball.previousY = ball.y;
  if (state.slide > 0) state.slide--;
  movePaddle(state, inputSpeed(input), events);
  if (ball.wait > 0) {
    if (--ball.wait === 0) events.push({ type: 'served' });
    return;
  }

  const distance = ballSpeed(state) / TICKS_PER_SECOND;
  applyMagnet(state, distance, events);
  fly(state, distance, events);
  if (state.bricksLeft === 0) bringNextWall(level, state, events);
  if (ball.y > 1 - BALL_RADIUS) loseBall(state, events);
}

export const blockoutRules: Rules<BlockoutLevel, BlockoutState, BlockoutEvent> = {
  game: 'blockout',
  version: VERSION,
  load({ key, level, settings }) {
    if (cleanKey(key) !== key || level !== null || Object.keys(settings).length > 0) throw new Problem('invalid-setup');
    return { key };
  },
  board: ({ key, keyChosen }) => ({ settings: {}, key: keyChosen ? key : null }),
  start,
  step,
  isOver: (state) => state.lives === 0,
  standing: (_level, state) => ({
    score: state.points,
    // Subtracting keeps a score of 0 from turning into -0.
    rank: state.lives === 0 || state.points > 0 ? [0 - state.points, 0] : null,
    stats: { walls: wallsCleared(state), bestCombo: state.bestCombo, ...state.destroyed },
  }),
};
