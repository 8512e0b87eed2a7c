import { type Rules, TICKS_PER_SECOND } from '../../../core/game';
import { keyedBoard, loadKeyedLevel } from '../../../core/keyed-level';
import { clamp } from '../../../core/numbers';
import { pick, seedRandom, shuffle } from '../../../core/random';
import type { Body } from '../../shared/rules/sizes';
import { inputSpeed } from '../../shared/rules/steering';
import { moveBalls, serve } from './balls';
import { moveBolts } from './bolts';
import { moveBoss, newBoss } from './bosses';
import {
  isBossWall,
  PICK_UPS,
  type PickUpKind,
  UPGRADE_IDS,
  type UpgradeId,
  UPGRADES,
  WALLS_TO_ENDING,
} from './catalogue';
import { breakBrick, burnFuses, harm, harmBoss, nearestBrick } from './damage';
import { moveHazards, movePickUps } from './falling';
import { PADDLE_TOP, seconds } from './field';
import { collapseAt, gainLife, paddleSpeed, paddleWidth, pointsFactor } from './stats';
import { stirBricks } from './living-bricks';
import { REVISIONS } from './revisions';
import {
  activeCells,
  type ExpeditionEvent,
  type ExpeditionLevel,
  type ExpeditionState,
  type Phase,
  type Tick,
} from './state';
import { countBricks, generateWall, newBrick, WALLS_IN_SIGHT } from './walls';

/** An input's five lowest bits are the paddle's speed, as in Classic. */
const SPEED_BITS = 0x1f;
/** Lets go of the balls that the paddle holds. */
export const LAUNCH = 0x20;
const CHOICE_SHIFT = 6;

/** Takes an upgrade by its place in the offer. At the ending, 0 goes home and 1 digs on. */
export function choiceInput(place: number): number {
  return (place + 1) << CHOICE_SHIFT;
}

export const ARRIVING_TICKS = seconds(1.2);
const COLLAPSE_STEP_TICKS = 8;
const AFTERGLOW_TICKS = seconds(0.7);
/** When nothing has been harmed for this long, the roof gives way on something, so that no wait lasts. */
const TREMOR_TICKS = seconds(5);
const OFFER_SIZE = 3;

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
  const state: ExpeditionState = {
    revision,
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
    stacks: zeroes(UPGRADE_IDS),
    taken: [],
    offer: [],
    lives: revision.firstLives,
    ...zeroes(['points', 'combo', 'bestCombo', 'broken', 'ore', 'wallsCleared', 'bossesBeaten', 'drought']),
    counts: { balls: 0, returns: 0, bolts: 0 },
    chance: seedRandom(key, 'expedition'),
  };
  serve({ state, events: [] });
  return state;
}

/** It follows from the key and the upgrades taken, and from nothing that happened in play. */
function makeOffer(
  { key, revision: { upgrades } }: ExpeditionLevel,
  { wall, stacks, taken }: ExpeditionState,
): UpgradeId[] {
  const random = seedRandom(key, `offer ${wall}`);
  const open = shuffle(random, Object.keys(upgrades) as UpgradeId[]).filter((id) => stacks[id] < upgrades[id]!);
  const begun = taken.length > 0 ? UPGRADES[pick(random, taken)].family : undefined;
  const kindred = open.find((id) => UPGRADES[id].family === begun) ?? open[0]!;
  return shuffle(random, [kindred, ...open.filter((id) => id !== kindred)].slice(0, OFFER_SIZE));
}

function bringNextWall(level: ExpeditionLevel, state: ExpeditionState): void {
  state.wall++;
  state.walls.shift();
  state.walls.push(generateWall(level, state.wall + WALLS_IN_SIGHT - 1));
  const cells = activeCells(state);
  const plain = shuffle(
    state.chance,
    [...cells.keys()].filter((cell) => cells[cell]?.kind === 'clay'),
  );
  for (const cell of plain.slice(0, 3 * state.stacks['powder-keg'])) cells[cell] = newBrick('powder', state.wall);
  state.bricksLeft = countBricks(cells);
  state.boss = isBossWall(state.wall) ? newBoss(level.revision, state.wall) : null;
  state.nets = state.stacks['safety-net'];
  enter(state, 'arriving');
}

function beginCollapse(tick: Tick): void {
  const { state, events } = tick;
  const { boss } = state;
  if (boss) {
    events.push({ type: 'boss-beaten', kind: boss.kind, x: boss.x, y: boss.y });
    state.bossesBeaten++;
    state.points += Math.round(state.revision.points.boss * pointsFactor(state));
    gainLife(tick);
  }
  state.points += Math.round(state.revision.points.ballKept * state.balls.length * pointsFactor(state));
  Object.assign(state, { boss: null, balls: [], bolts: [], hazards: [], fuses: [], roots: [] });
  state.pickUps = state.pickUps.filter(({ kind }) => !PICK_UPS[kind].harmful);
  events.push({ type: 'collapse' });
  enter(state, 'collapsing');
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
  moveBolts(tick);
  burnFuses(tick);
  movePickUps(tick);
  moveHazards(tick);
  if (++state.drought >= TREMOR_TICKS) tremble(tick);
  if (state.boss ? state.boss.hits === 0 : state.bricksLeft <= collapseAt(state)) beginCollapse(tick);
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
  state.offer = makeOffer(level, state);
  if (++state.wallsCleared !== WALLS_TO_ENDING) return enter(state, 'choosing');
  state.points += state.revision.points.lifeAtEnding * state.lives;
  events.push({ type: 'ending' });
  enter(state, 'ending');
}

function choose(level: ExpeditionLevel, { state, events }: Tick, place: number): void {
  const upgrade = state.offer[place];
  if (!upgrade) return;
  state.stacks[upgrade]++;
  state.taken.push(upgrade);
  events.push({ type: 'upgraded', upgrade });
  bringNextWall(level, state);
}

function movePaddle(state: ExpeditionState, input: number): void {
  const { paddle } = state;
  const half = paddleWidth(state) / 2;
  paddle.x = clamp(paddle.x + (inputSpeed(input & SPEED_BITS) * paddleSpeed(state)) / TICKS_PER_SECOND, half, 1 - half);
  if (paddle.stunned > 0) paddle.stunned--;
}

function rememberPlace(body: Body): void {
  body.previousX = body.x;
  body.previousY = body.y;
}

function step(level: ExpeditionLevel, state: ExpeditionState, input: number, events: ExpeditionEvent[]): void {
  const tick = { state, events };
  const place = ((input >> CHOICE_SHIFT) & 3) - 1;
  state.balls.forEach(rememberPlace);
  state.bolts.forEach(rememberPlace);
  state.pickUps.forEach(rememberPlace);
  state.hazards.forEach(rememberPlace);
  if (state.boss) rememberPlace(state.boss);
  state.paddle.previousX = state.paddle.x;
  state.phaseTicks++;
  if (!awaitsChoice(state)) movePaddle(state, input);
  switch (state.phase) {
    case 'playing':
      return play(tick, input);
    case 'collapsing':
      return collapse(level, tick);
    case 'choosing':
      return choose(level, tick, place);
    case 'ending':
      return place === 0 || place === 1 ? enter(state, place === 0 ? 'over' : 'choosing') : undefined;
    case 'arriving':
      if (state.phaseTicks < ARRIVING_TICKS) return;
      state.drought = 0;
      enter(state, 'playing');
      return serve(tick);
    case 'over':
      return;
  }
}

export function awaitsChoice({ phase }: ExpeditionState): boolean {
  return phase === 'choosing' || phase === 'ending';
}

export const expeditionRules: Rules<ExpeditionLevel, ExpeditionState, ExpeditionEvent> = {
  load: (setup) => loadKeyedLevel(REVISIONS, setup),
  board: keyedBoard,
  start,
  step,
  isOver: ({ phase }) => phase === 'over',
  standing: (_level, { points, phase, broken, wallsCleared, bossesBeaten, bestCombo, stacks, taken }) => ({
    score: points,
    // Subtracting keeps a score of 0 from turning into -0.
    rank: phase === 'over' || points > 0 ? [0 - points, 0] : null,
    stats: {
      bricks: broken,
      walls: wallsCleared,
      bosses: bossesBeaten,
      bestCombo,
      ...Object.fromEntries(taken.map((id) => [id, stacks[id]])),
    },
  }),
};
