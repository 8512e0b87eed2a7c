import { type Direction, DOWN, inputDirection } from '../../../core/direction';
import type { Rules } from '../../../core/game';
import { revisionOf } from '../../../core/mode';
import { Problem } from '../../../core/problem';
import { type EnemyKind, isBonusLevel, THING } from '../../shared/pieces';
import { type Level, enemyTile, readLevel } from './level';
import { addTurn, type History, undoTurn } from './history';
import { REVISIONS } from './revisions';
import { type Move, type Situation, startSituation, STAY, tilesCovered, type Turn } from './turn';

/** An input is a direction in its three lowest bits, or one of these. */
export const UNDO = 8;
export const WAIT = 16;

export type Motion = 'step' | 'bump' | 'undo';
/** The hero takes no input until a motion has run its course: eight steps a second. */
export const MOTION_TICKS: Readonly<Record<Motion, number>> = { step: 15, bump: 10, undo: 10 };

/** Each tile of a slide after its first takes this long, and no move takes longer than the limit. */
const SLIDE_TICKS = 5;
const LONGEST_MOVE_TICKS = 60;

export interface State extends History {
  facing: Direction;
  /** A wait is a step that goes nowhere. */
  motion: Motion;
  /** The turn that the motion plays, or takes back. Null for a bump, and before the first move. */
  shown: Turn | null;
  /** Where the enemies were when the motion began. */
  enemiesFrom: Int32Array;
  /** The ticks that the motion takes, and those until it ends. */
  duration: number;
  wait: number;
  /** Set when the winning move has run its course. */
  won: boolean;
}

export type Event =
  | { readonly type: 'step' | 'undo' | 'win'; readonly moves: number }
  | { readonly type: 'gem' | 'key' | 'gate' | 'push' | 'fill' | 'portal'; readonly tile: number }
  | { readonly type: 'caught'; readonly by: EnemyKind | 'trap' }
  | { readonly type: 'bump' | 'open' | 'slide' | 'wait' };

/** Whether the next tick will act on an input. */
export function isReady(state: Pick<State, 'wait'>): boolean {
  return state.wait <= 1;
}

function begin(state: State, motion: Motion, shown: Turn | null, extraTicks = 0): void {
  state.motion = motion;
  state.shown = shown;
  state.wait = state.duration = Math.min(LONGEST_MOVE_TICKS, MOTION_TICKS[motion] + extraTicks);
}

function announce(level: Level, state: State, played: Turn, events: Event[]): void {
  const { move, entered, changes } = played;
  events.push({ type: 'step', moves: state.trail.length });
  if (move === STAY) events.push({ type: 'wait' });
  if (tilesCovered(level, played) > 1) events.push({ type: 'slide' });
  if (entered !== state.tile) events.push({ type: 'portal', tile: state.tile });
  for (let index = 0; index < changes.length; index += 2) {
    const [tile, was] = [changes[index]!, changes[index + 1]];
    if (was === THING.key) events.push({ type: 'key', tile });
    if (was === THING.gate) events.push({ type: 'gate', tile });
    if (was === THING.box) events.push({ type: 'push', tile });
    if (was === THING.trap) events.push({ type: 'fill', tile });
    if (was !== THING.gem) continue;
    events.push({ type: 'gem', tile });
    if (state.gemsLeft === 0) events.push({ type: 'open' });
  }
}

function play(level: Level, state: State, move: Move, events: Event[]): void {
  if (move !== STAY) state.facing = move;
  state.enemiesFrom = state.enemies;
  const played = addTurn(level, state, move);
  if (!played) {
    begin(state, 'bump', null);
    events.push({ type: 'bump' });
    return;
  }
  begin(state, 'step', played, SLIDE_TICKS * (tilesCovered(level, played) - 1));
  announce(level, state, played, events);
}

function undo(level: Level, state: State, events: Event[]): void {
  const last = state.trail.at(-1);
  if (!last) return;
  state.enemiesFrom = state.enemies;
  undoTurn(level, state);
  if (last.move !== STAY) state.facing = last.move;
  begin(state, 'undo', last);
  events.push({ type: 'undo', moves: state.trail.length });
}

export function catcherOf(level: Level, { tile, enemies }: Situation): EnemyKind | 'trap' {
  return level.enemyKinds[enemies.findIndex((enemy) => enemyTile(enemy) === tile)] ?? 'trap';
}

export const soLongRules: Rules<Level, State, Event> = {
  load(setup) {
    const { level } = setup;
    const isBonus = revisionOf(REVISIONS, setup).kind === 'bonus';
    const loaded = level !== null && (isBonus || !isBonusLevel(level)) && readLevel(level);
    if (!loaded) throw new Problem('invalid-setup');
    return { ...loaded, canWait: isBonus };
  },

  // The map alone makes the board, however it came about.
  board: () => ({ settings: {}, key: null }),

  start: (level) => ({
    ...startSituation(level),
    facing: DOWN,
    motion: 'step',
    shown: null,
    enemiesFrom: level.enemies,
    duration: 1,
    wait: 0,
    trail: [],
    pastEnemies: [],
    work: 0,
    won: false,
  }),

  step(level, state, input, events) {
    if (state.won) return;
    const wasMoving = state.wait > 0;
    if (wasMoving && --state.wait > 0) return;
    if (state.fate === 'won') {
      state.won = true;
      events.push({ type: 'win', moves: state.trail.length });
      return;
    }
    if (state.fate === 'caught' && wasMoving) events.push({ type: 'caught', by: catcherOf(level, state) });
    const move = level.canWait && input & WAIT ? STAY : inputDirection(input);
    if (input & UNDO) undo(level, state, events);
    else if (move !== null && state.fate === 'playing') play(level, state, move, events);
  },

  isOver: (state) => state.won,

  work: (state) => state.work,

  copy: (state) => ({
    ...state,
    things: state.things.slice(),
    trail: state.trail.slice(),
    pastEnemies: state.pastEnemies.slice(),
  }),

  standing: (level, { trail, gemsLeft, won }, ticks) => ({
    score: trail.length,
    rank: won ? [trail.length, ticks] : null,
    stats: { gems: level.gems.length - gemsLeft },
  }),
};
