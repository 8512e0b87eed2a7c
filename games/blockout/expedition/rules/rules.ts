import { type Rules, seconds, TICKS_PER_SECOND } from '../../../core/game';
import { clamp } from '../../../core/numbers';
import { nextFloat, seedRandom } from '../../../core/random';
import type { Body } from '../../shared/rules/sizes';
import { inputSpeed } from '../../shared/rules/steering';
import { moveBalls, serve } from './balls';
import { moveBolts } from './bolts';
import { moveBoss, newBoss } from './bosses';
import { isBossWall, PICK_UPS, type PickUpKind, WALLS_TO_ENDING } from './catalogue';
import { answer, answersOf, askQuestions } from './choices';
import { breakBrick, burnFuses, harm, harmBoss, nearestBrick } from './damage';
import { moveHazards, movePickUps } from './falling';
import { PADDLE_TOP } from './field';
import { prepareWall, runGear, sabotageWall } from './gear';
import { stirBricks } from './living-bricks';
import { type Hardship, HARDSHIPS, PADDLES } from './ranks';
import { boardOf, loadLevel } from './setup';
import { dropHazard } from './spawning';
import {
  activeCells,
  type ExpeditionEvent,
  type ExpeditionLevel,
  type ExpeditionState,
  type Phase,
  type Tick,
} from './state';
import { collapseAt, gainLife, paddleSpeed, paddleWidth, pointsFactor } from './stats';
import { UPGRADE_IDS } from './upgrades';
import { countBricks, generateWall, WALLS_IN_SIGHT } from './walls';

/** An input's five lowest bits are the paddle's speed, as in Classic. */
const SPEED_BITS = 0x1f;
/** Lets go of the balls that the paddle holds. */
export const LAUNCH = 0x20;
const CHOICE_SHIFT = 6;

/** Gives an answer by its place in `answersOf`. */
export function choiceInput(place: number): number {
  return (place + 1) << CHOICE_SHIFT;
}

export const ARRIVING_TICKS = seconds(1.2);
const COLLAPSE_STEP_TICKS = 8;
const AFTERGLOW_TICKS = seconds(0.7);
export const DYING_TICKS = seconds(2.4);
export const SURFACING_TICKS = seconds(7);
const ROCKFALL_TICKS = seconds(3);

const EFFECTS = Object.keys(PICK_UPS) as PickUpKind[];

function zeroes<Name extends string>(names: readonly Name[]): Record<Name, number> {
  return Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;
}

function enter(state: ExpeditionState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = 0;
}

function start(level: ExpeditionLevel): ExpeditionState {
  const { key, revision } = level;
  const walls = Array.from({ length: WALLS_IN_SIGHT }, (_, wall) => generateWall(level, wall));
  const model = PADDLES[level.paddleKind];
  const hardships = Object.fromEntries(
    HARDSHIPS.map((name, place) => [name, revision.hasRanks && place < level.rank]),
  ) as Record<Hardship, boolean>;
  const state: ExpeditionState = {
    revision,
    field: revision.field,
    model,
    hardships,
    phase: 'playing',
    phaseTicks: 0,
    wall: 0,
    walls,
    bricksLeft: walls[0]!.size,
    boss: null,
    paddle: { x: 0.5, previousX: 0.5, stunned: 0 },
    balls: [],
    bolts: [],
    pickUps: [],
    hazards: [],
    fuses: [],
    roots: [],
    effects: zeroes(EFFECTS),
    nets: 0,
    stacks: { ...zeroes(UPGRADE_IDS), ...model.upgrades },
    taken: [],
    offer: [],
    chosen: null,
    questions: [],
    wanted: null,
    rerolls: 0,
    hurried: false,
    purse: 0,
    lives: revision.firstLives + model.lives - Number(hardships.fewerLives),
    points: 0,
    combo: 0,
    bestCombo: 0,
    broken: 0,
    ore: 0,
    wallsCleared: 0,
    bossesBeaten: 0,
    drought: 0,
    counts: { balls: 0, returns: 0, bolts: 0, strikes: 0 },
    chance: seedRandom(key, 'expedition'),
  };
  serve({ state, events: [] });
  return state;
}

function bringNextWall(level: ExpeditionLevel, state: ExpeditionState): void {
  state.wall++;
  state.walls.shift();
  state.walls.push(generateWall(level, state.wall + WALLS_IN_SIGHT - 1));
  prepareWall(state);
  state.bricksLeft = countBricks(activeCells(state));
  state.boss = isBossWall(state.wall) ? newBoss(level, state) : null;
  enter(state, 'arriving');
}

function beginCollapse({ state, events }: Tick): void {
  state.boss = null;
  events.push({ type: 'collapse' });
  enter(state, 'collapsing');
}

function winWall(tick: Tick): void {
  const { state, events } = tick;
  const { boss, revision } = state;
  if (boss) {
    events.push({ type: 'boss-beaten', kind: boss.kind, x: boss.x, y: boss.y });
    state.bossesBeaten++;
    state.points += Math.round(revision.points.boss * pointsFactor(state));
  }
  if (boss ? !state.hardships.noBossLife : state.walls[0]!.route === 'rest') gainLife(tick);
  state.points += Math.round(revision.points.ballKept * state.balls.length * pointsFactor(state));
  Object.assign(state, { balls: [], bolts: [], hazards: [], fuses: [], roots: [], hurried: false });
  state.pickUps = state.pickUps.filter(({ kind }) => !PICK_UPS[kind].harmful);
  if (boss && revision.hasScenes) enter(state, 'dying');
  else beginCollapse(tick);
}

function dropRock(state: ExpeditionState): void {
  dropHazard(state, 'clod', state.paddle.x + 0.4 * (nextFloat(state.chance) - 0.5), 0.11, 0, 0.5);
}

function tremble(tick: Tick): void {
  const { state, events } = tick;
  const cell = nearestBrick(state, state.paddle.x, PADDLE_TOP);
  if (state.boss) return harmBoss(tick, 1);
  if (cell === null) return;
  events.push({ type: 'tremor', cell });
  harm(tick, cell, activeCells(state)[cell]!.hits);
}

function loseLife(tick: Tick): void {
  const { state, events } = tick;
  events.push({ type: 'lost', lives: --state.lives });
  Object.assign(state, { combo: 0, bolts: [], pickUps: [], hazards: [] });
  Object.assign(state.effects, zeroes(EFFECTS));
  state.paddle.stunned = 0;
  if (state.lives === 0) enter(state, 'over');
  else serve(tick);
}

/** Every tick comes here, and `for...in` reads an object's fields several times faster than a list of their names. */
function wearOff(effects: Record<string, number>): void {
  for (const kind in effects) if (effects[kind]! > 0) effects[kind]!--;
}

function play(tick: Tick, input: number): void {
  const { state } = tick;
  wearOff(state.effects);
  if (state.boss) moveBoss(tick, state.boss);
  stirBricks(tick);
  moveBalls(tick, (input & LAUNCH) !== 0);
  runGear(tick);
  moveBolts(tick);
  burnFuses(tick);
  movePickUps(tick);
  moveHazards(tick);
  if (state.hardships.rockfall && state.phaseTicks % ROCKFALL_TICKS === 0) dropRock(state);
  if (++state.drought >= state.revision.tremorTicks) tremble(tick);
  if (state.boss ? state.boss.hits === 0 : state.bricksLeft <= collapseAt(state)) winWall(tick);
  else if (state.balls.length === 0) loseLife(tick);
}

function collapse(level: ExpeditionLevel, tick: Tick): void {
  const { state, events } = tick;
  movePickUps(tick);
  if (state.bricksLeft > 0) {
    if (state.phaseTicks < COLLAPSE_STEP_TICKS) return;
    breakBrick(tick, activeCells(state).findLastIndex(Boolean));
    state.phaseTicks = 0;
    if (state.bricksLeft === 0) events.push({ type: 'cleared' });
    return;
  }
  if (state.phaseTicks < AFTERGLOW_TICKS) return;
  state.pickUps = [];
  state.fuses = [];
  askQuestions(level, state);
  if (++state.wallsCleared !== WALLS_TO_ENDING) return enter(state, 'choosing');
  state.points += state.revision.points.lifeAtEnding * state.lives;
  events.push({ type: 'ending' });
  enter(state, state.revision.hasScenes ? 'surfacing' : 'ending');
}

function choose(level: ExpeditionLevel, tick: Tick, input: number): void {
  const { state } = tick;
  const place = ((input >> CHOICE_SHIFT) & (state.revision.slots === null ? 3 : 15)) - 1;
  const given = place < 0 ? undefined : answersOf(state)[place];
  if (!given) return;
  if (state.phase === 'ending') return enter(state, given.type === 'home' ? 'over' : 'choosing');
  answer(level, tick, given);
  if (state.questions.length > 0) enter(state, 'choosing');
  else bringNextWall(level, state);
}

function movePaddle(state: ExpeditionState, input: number): void {
  const { paddle, field } = state;
  const half = paddleWidth(state) / 2;
  paddle.x = clamp(
    paddle.x + (inputSpeed(input & SPEED_BITS) * paddleSpeed(state)) / TICKS_PER_SECOND,
    field.left + half,
    field.right - half,
  );
  if (paddle.stunned > 0) paddle.stunned--;
}

function rememberPlaces({ balls, bolts, pickUps, hazards, boss, paddle }: ExpeditionState): void {
  // The balls are kept apart, since code that meets five shapes of object is several times slower.
  for (const ball of balls) {
    ball.previousX = ball.x;
    ball.previousY = ball.y;
  }
  for (const body of bolts) rememberPlace(body);
  for (const body of pickUps) rememberPlace(body);
  for (const body of hazards) rememberPlace(body);
  if (boss) rememberPlace(boss);
  paddle.previousX = paddle.x;
}

function rememberPlace(body: Body): void {
  body.previousX = body.x;
  body.previousY = body.y;
}

function step(level: ExpeditionLevel, state: ExpeditionState, input: number, events: ExpeditionEvent[]): void {
  const tick = { state, events };
  rememberPlaces(state);
  state.phaseTicks++;
  if (!awaitsChoice(state)) movePaddle(state, input);
  switch (state.phase) {
    case 'playing':
      return play(tick, input);
    case 'collapsing':
      return collapse(level, tick);
    case 'dying':
      movePickUps(tick);
      return state.phaseTicks < DYING_TICKS ? undefined : beginCollapse(tick);
    case 'surfacing':
      return state.phaseTicks < SURFACING_TICKS ? undefined : enter(state, 'ending');
    case 'choosing':
    case 'ending':
      return choose(level, tick, input);
    case 'arriving':
      if (state.phaseTicks < ARRIVING_TICKS) return;
      state.drought = 0;
      enter(state, 'playing');
      sabotageWall(state);
      return serve(tick);
    case 'over':
      return;
  }
}

export function awaitsChoice({ phase }: ExpeditionState): boolean {
  return phase === 'choosing' || phase === 'ending';
}

export const expeditionRules: Rules<ExpeditionLevel, ExpeditionState, ExpeditionEvent> = {
  load: loadLevel,
  board: boardOf,
  start,
  step,
  isOver: ({ phase }) => phase === 'over',
  standing: ({ revision }, { points, phase, broken, wallsCleared, bossesBeaten, bestCombo, stacks }) => ({
    score: points,
    // Subtracting keeps a score of 0 from turning into -0.
    rank: phase === 'over' || points > 0 ? [0 - points, 0] : null,
    stats: {
      bricks: broken,
      walls: wallsCleared,
      bosses: bossesBeaten,
      bestCombo,
      ...(revision.hasRanks && { won: Number(wallsCleared >= WALLS_TO_ENDING) }),
      ...Object.fromEntries(UPGRADE_IDS.filter((id) => stacks[id] > 0).map((id) => [id, stacks[id]])),
    },
  }),
};
