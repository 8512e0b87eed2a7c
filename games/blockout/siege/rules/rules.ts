import {
  arenaRules,
  isFinale,
  ROUND_TICKS,
  seatInput,
  startRound,
  takePoints,
  turnOrder,
} from '../../../core/arena/round';
import { inputDirection, LEFT, RIGHT } from '../../../core/direction';
import { TICKS_PER_SECOND } from '../../../core/game';
import { clamp, lerp } from '../../../core/numbers';
import { nextFloat, type Random, seedRandom } from '../../../core/random';
import { bombard, fireRow, landRows } from './attacks';
import { addRow, brickAt, CELLS, groupAt } from './bricks';
import { REVISIONS } from './revisions';
import {
  COLUMNS,
  type Field,
  HEIGHT,
  PADDLE_Y,
  RADIUS,
  type SiegeBall,
  type SiegeEvent,
  type SiegeLevel,
  type SiegeState,
  type Tick,
} from './state';

/** The sideways part of the heading that the paddle's very end gives. */
export const STEEPEST_TURN = 0.78;

function sendUp(ball: SiegeBall, sideways: number): void {
  ball.dx = sideways;
  ball.dy = -Math.sqrt(1 - sideways * sideways);
}

function newField({ revision }: SiegeLevel, random: Random): Field {
  const [x, y] = [COLUMNS / 2, PADDLE_Y - RADIUS];
  const field: Field = {
    cells: Array.from({ length: CELLS }, () => 0),
    ball: { x, y, previousX: x, previousY: y, dx: 0, dy: -1, held: revision.serveTicks },
    paddle: { x, previousX: x },
    combo: 0,
    waiting: [],
    sinceRow: 0,
    attacker: null,
    out: null,
    random,
  };
  for (let row = 0; row < revision.firstRows; row++) addRow(field);
  return field;
}

/** In bricks' widths a tick. */
export function ballSpeed({ revision: { speed } }: SiegeLevel, { tick }: SiegeState): number {
  return lerp(speed.firstBall, speed.lastBall, Math.min(1, tick / ROUND_TICKS)) / TICKS_PER_SECOND;
}

/** Breaks the whole group of a brick at this place, if there is one. */
function strike(tick: Tick, seat: number, x: number, y: number): boolean {
  const { level, state, events } = tick;
  const field = state.fields[seat]!;
  const cell = brickAt(field.cells, x, y);
  if (cell < 0) return false;
  const [cells, colour] = [groupAt(field.cells, cell), field.cells[cell]!];
  const perRow = level.revision.comboPerRow - Number(isFinale(state));
  const rows = Math.floor((field.combo + cells.length) / perRow) - Math.floor(field.combo / perRow);
  for (const member of cells) field.cells[member] = 0;
  field.combo += cells.length;
  state.scores[seat]! += cells.length;
  events.push({ type: 'pop', seat, cells, colour, combo: field.combo });
  for (let row = 0; row < rows; row++) fireRow(tick, seat);
  return true;
}

/** One axis at a time, so that a corner turns the ball only once. */
function fly(tick: Tick, seat: number): void {
  const { level, state, events } = tick;
  const field = state.fields[seat]!;
  const { ball, paddle } = field;
  const speed = ballSpeed(level, state);
  const x = ball.x + ball.dx * speed;
  const isAtSide = x < RADIUS || x > COLUMNS - RADIUS;
  if (isAtSide || strike(tick, seat, x + Math.sign(ball.dx) * RADIUS, ball.y)) ball.dx = 0 - ball.dx;
  else ball.x = x;
  const y = ball.y + ball.dy * speed;
  if (y < RADIUS || strike(tick, seat, ball.x, y + Math.sign(ball.dy) * RADIUS)) ball.dy = -ball.dy;
  else ball.y = y;
  if (isAtSide || y < RADIUS) events.push({ type: 'edge', seat });

  const offset = (ball.x - paddle.x) / (level.revision.paddleWidth / 2 + RADIUS);
  if (ball.dy > 0 && ball.y >= PADDLE_Y - RADIUS && ball.y <= PADDLE_Y + RADIUS && Math.abs(offset) <= 1) {
    sendUp(ball, offset * STEEPEST_TURN);
    field.combo = 0;
    events.push({ type: 'paddle', seat });
  } else if (ball.y > HEIGHT) {
    ball.held = level.revision.serveTicks;
    field.combo = 0;
    if (field.waiting.length < level.revision.mostWaiting)
      field.waiting.push({ from: seat, ticks: level.revision.warningTicks });
    events.push({ type: 'miss', seat, lost: takePoints(state, seat, null, level.revision.missCost) });
  }
}

function playField(tick: Tick, seat: number, input: number): void {
  const { revision } = tick.level;
  const { ball, paddle, random } = tick.state.fields[seat]!;
  const asked = inputDirection(input);
  const half = revision.paddleWidth / 2;
  const step = (asked === LEFT ? -1 : asked === RIGHT ? 1 : 0) * (revision.speed.paddle / TICKS_PER_SECOND);
  paddle.previousX = paddle.x;
  paddle.x = clamp(paddle.x + step, half, COLUMNS - half);
  [ball.previousX, ball.previousY] = [ball.x, ball.y];
  if (ball.held > 0) {
    [ball.previousX, ball.x] = [paddle.previousX, paddle.x];
    ball.previousY = ball.y = PADDLE_Y - RADIUS;
    if (--ball.held === 0) sendUp(ball, nextFloat(random) - 0.5);
  } else fly(tick, seat);
  landRows(tick, seat);
}

function play(level: SiegeLevel, state: SiegeState, input: number, events: SiegeEvent[]): void {
  const tick = { level, state, events };
  for (const seat of turnOrder(state)) {
    const { out, random } = state.fields[seat]!;
    if (!out) playField(tick, seat, seatInput(input, seat));
    else if (--out.ticks > 0) bombard(tick, seat, seatInput(input, seat));
    else {
      state.fields[seat] = newField(level, random);
      events.push({ type: 'back', seat });
    }
  }
}

export const siegeRules = arenaRules({
  revisions: REVISIONS,
  build: (round, revision): SiegeLevel => ({ ...round, revision }),
  start: (level: SiegeLevel): SiegeState => ({
    ...startRound(level),
    fields: Array.from({ length: level.seats }, () => newField(level, seedRandom(level.key, 'siege'))),
  }),
  play,
});
