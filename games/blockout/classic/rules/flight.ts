import { pointsFor } from './bricks';
import { colourOf } from '../../shared/rules/colours';
import { Contact, EDGE, PADDLE, SIDE, sweep } from './collision';
import { BALL_RADIUS, PADDLE_TOP } from '../../shared/rules/sizes';
import { returnBall } from './paddle';
import type { ClassicEvent, ClassicState } from './state';

/** A ball that bounces this often in one tick at the paddle's height is wedged between the paddle and an edge. */
const WEDGED_BOUNCES = 3;

const contact = new Contact();

function hitBrick(state: ClassicState, cell: number, events: ClassicEvent[]): void {
  const brick = state.bricks[cell]!;
  state.drought = 0;
  state.magnet = null;
  if (brick === 'brown') {
    state.bricks[cell] = 'cracked';
    events.push({ type: 'cracked', cell });
    return;
  }

  const colour = colourOf(brick);
  const points = pointsFor(colour, state.combo);
  events.push({ type: 'destroyed', cell, colour, points, combo: state.combo });
  state.bricks[cell] = null;
  state.bricksLeft--;
  state.destroyed[colour]++;
  state.points += points;
  state.combo++;
  state.bestCombo = Math.max(state.bestCombo, state.combo);
  if (colour === 'red') state.ball.red = true;
  if (colour === 'purple') state.ball.purple = true;
  if (colour === 'green') state.lives++;
  if (state.bricksLeft === 0) events.push({ type: 'cleared', wall: state.wall });
}

/** However many things the ball touches at once, each of its two speeds is reversed at most once. */
function bounce(state: ClassicState, events: ClassicEvent[]): void {
  const { ball } = state;
  const falling = ball.dy > 0;
  if (contact.faces & SIDE) ball.dx = -ball.dx;
  if (contact.faces !== SIDE) ball.dy = -ball.dy;
  for (let index = 0; index < contact.count; index++) {
    const thing = contact.things[index]!;
    if (thing === EDGE) events.push({ type: 'edge', x: ball.x, y: ball.y });
    else if (thing !== PADDLE) hitBrick(state, thing, events);
    else if (falling) returnBall(state, events);
  }
}

/** Moves the ball by `distance`, bouncing off whatever it meets on the way. */
export function fly(state: ClassicState, distance: number, events: ClassicEvent[]): void {
  const { ball } = state;
  let rest = distance;
  let lowBounces = 0;
  while (lowBounces < WEDGED_BOUNCES) {
    sweep(contact, state, rest);
    ball.x += ball.dx * contact.distance;
    ball.y += ball.dy * contact.distance;
    if (contact.count === 0) return;
    rest = Math.max(0, rest - contact.distance);
    if (ball.y > PADDLE_TOP - BALL_RADIUS) lowBounces++;
    bounce(state, events);
  }
  // The paddle's hit has turned it upwards, so it slips out along the edge.
  ball.y += ball.dy * rest;
}
