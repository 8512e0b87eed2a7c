import { type Direction, DOWN, inputDirection, neighbour, turn } from '../../../core/direction';
import type { Rules, Setup } from '../../../core/game';
import { Problem } from '../../../core/problem';
import { type Level, NO_GEM, readLevel } from './ordinary-level';

/** An input is a direction in its three lowest bits, or this. */
export const UNDO = 8;

export type Motion = 'step' | 'bump' | 'undo';
/** The hero takes no input until a motion has run its course: eight steps a second. */
export const MOTION_TICKS: Readonly<Record<Motion, number>> = { step: 15, bump: 10, undo: 10 };

/** Set beside the direction in a step of the trail. */
const TOOK_GEM = 4;

export interface State {
  /** Where the hero stands, or is about to arrive. */
  tile: number;
  /** Where the latest motion began. */
  from: number;
  facing: Direction;
  motion: Motion;
  /** Ticks until the motion ends. */
  wait: number;
  /** The steps that count, oldest first. */
  readonly trail: number[];
  /** 1 for each gem that was taken. */
  readonly taken: Uint8Array;
  gemsLeft: number;
  won: boolean;
}

export type Event =
  | { readonly type: 'step' | 'undo' | 'win'; readonly moves: number }
  | { readonly type: 'gem'; readonly tile: number }
  | { readonly type: 'bump' | 'open' };

export function trailDirection(step: number): Direction {
  return (step & 3) as Direction;
}

/** Whether the next tick will act on an input. */
export function isReady(state: Pick<State, 'wait'>): boolean {
  return state.wait <= 1;
}

/** Whether the hero has made the winning step. The run is won when that step ends. */
export function isLeaving(level: Level, state: State): boolean {
  return state.tile === level.exit && state.gemsLeft === 0;
}

export function canStep(level: Level, state: State, direction: Direction): boolean {
  const next = neighbour(state.tile, direction, level.width);
  return !level.walls[next] && (next !== level.exit || state.gemsLeft === 0 || level.hatch);
}

function begin(state: State, motion: Motion, destination: number): void {
  state.from = state.tile;
  state.tile = destination;
  state.motion = motion;
  state.wait = MOTION_TICKS[motion];
}

function walk(level: Level, state: State, direction: Direction, events: Event[]): void {
  state.facing = direction;
  if (!canStep(level, state, direction)) {
    begin(state, 'bump', state.tile);
    events.push({ type: 'bump' });
    return;
  }
  begin(state, 'step', neighbour(state.tile, direction, level.width));
  const gem = level.gemAt[state.tile]!;
  const takesGem = gem !== NO_GEM && !state.taken[gem];
  state.trail.push(takesGem ? direction | TOOK_GEM : direction);
  events.push({ type: 'step', moves: state.trail.length });
  if (!takesGem) return;
  state.taken[gem] = 1;
  state.gemsLeft--;
  events.push({ type: 'gem', tile: state.tile });
  if (state.gemsLeft === 0) events.push({ type: 'open' });
}

function undo(level: Level, state: State, events: Event[]): void {
  const step = state.trail.pop();
  if (step === undefined) return;
  if (step & TOOK_GEM) {
    state.taken[level.gemAt[state.tile]!] = 0;
    state.gemsLeft++;
  }
  state.facing = trailDirection(step);
  begin(state, 'undo', neighbour(state.tile, turn(state.facing, 2), level.width));
  events.push({ type: 'undo', moves: state.trail.length });
}

export const soLongRules: Rules<Level, State, Event> = {
  game: 'so_long',
  version: 1,

  load({ level }) {
    const loaded = level === null ? null : readLevel(level);
    if (!loaded) throw new Problem('invalid-setup');
    return loaded;
  },

  // The map alone makes the board, however it came about.
  board: () => ({ settings: {}, key: null }),

  start: ({ start, gems }) => ({
    tile: start,
    from: start,
    facing: DOWN,
    motion: 'step',
    wait: 0,
    trail: [],
    taken: new Uint8Array(gems.length),
    gemsLeft: gems.length,
    won: false,
  }),

  step(level, state, input, events) {
    if (state.won || (state.wait > 0 && --state.wait > 0)) return;
    if (isLeaving(level, state)) {
      state.won = true;
      events.push({ type: 'win', moves: state.trail.length });
      return;
    }
    const direction = inputDirection(input);
    if (input & UNDO) undo(level, state, events);
    else if (direction !== null) walk(level, state, direction, events);
  },

  isOver: (state) => state.won,

  copy: (state) => ({ ...state, trail: state.trail.slice(), taken: state.taken.slice() }),

  standing: (level, { trail, gemsLeft, won }, ticks) => ({
    score: trail.length,
    rank: won ? [trail.length, ticks] : null,
    stats: { gems: level.gems.length - gemsLeft },
  }),
};

export function soLongSetup(rows: readonly string[]): Setup {
  return {
    game: 'so_long',
    rulesVersion: soLongRules.version,
    settings: {},
    level: rows.join('\n'),
    key: '',
    keyChosen: false,
  };
}
