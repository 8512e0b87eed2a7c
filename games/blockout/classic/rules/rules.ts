import { type Rules, TICKS_PER_SECOND } from '../../../core/game';
import { keyedBoard, loadKeyedLevel } from '../../../core/keyed-level';
import { seedRandom } from '../../../core/random';
import { ballSpeed, newBall } from './ball';
import { WALL_BOTTOM } from './field';
import { BALL_RADIUS } from '../../shared/rules/sizes';
import { fly } from './flight';
import { applyMagnet } from './magnet';
import { movePaddle } from './paddle';
import { REVISIONS } from './revisions';
import { type ClassicEvent, type ClassicLevel, type ClassicState, wallsCleared } from './state';
import { inputSpeed } from '../../shared/rules/steering';
import { countBricks, generateWall } from './walls';

export const SLIDE_TICKS = 0.9 * TICKS_PER_SECOND;

function start(level: ClassicLevel): ClassicState {
  const serves = seedRandom(level.key, 'serves');
  const bricks = generateWall(level, 0);
  return {
    ball: newBall(serves),
    paddle: { x: 0.5, previousX: 0.5, purple: false },
    bricks,
    bricksLeft: countBricks(bricks),
    wall: 0,
    slide: 0,
    lives: level.revision.firstLives,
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
function bringNextWall(level: ClassicLevel, state: ClassicState, events: ClassicEvent[]): void {
  if (state.ball.dy < 0 || state.ball.y < WALL_BOTTOM + BALL_RADIUS) return;
  state.wall++;
  state.bricks = generateWall(level, state.wall);
  state.bricksLeft = countBricks(state.bricks);
  state.slide = SLIDE_TICKS;
  events.push({ type: 'slide' });
}

function loseBall(state: ClassicState, events: ClassicEvent[]): void {
  state.lives--;
  events.push({ type: 'lost', x: state.ball.x, lives: state.lives });
  Object.assign(state.ball, newBall(state.serves));
  state.paddle.x = state.paddle.previousX = 0.5;
  state.paddle.purple = false;
  state.combo = 0;
  state.slide = 0;
}

function step(level: ClassicLevel, state: ClassicState, input: number, events: ClassicEvent[]): void {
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

export const classicRules: Rules<ClassicLevel, ClassicState, ClassicEvent> = {
  load: (setup) => loadKeyedLevel(REVISIONS, setup),
  board: keyedBoard,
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
