import type { Direction } from '../../../core/direction';
import type { KeyedLevel } from '../../../core/keyed-level';
import type { Random } from '../../../core/random';
import type { Algorithm } from '../../shared/settings';
import type { DescentRevision } from './revisions';

/** An input holds a direction in its three lowest bits, and these above them. */
export const SHUTTER = 8;
export const SWING = 16;

export const TREASURES = ['coins', 'gem', 'chest'] as const;
export const FINDS = ['oil', ...TREASURES, 'map', 'compass', 'pick'] as const;
export type FindKind = (typeof FINDS)[number];

export interface Find {
  readonly kind: FindKind;
  readonly tile: number;
}

/** Tiles are numbered row by row, from the top left corner. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** 1 for a passage, 0 for a wall. */
  readonly open: Uint8Array;
}

export interface Floor extends Grid {
  /** The first floor is 1. */
  readonly depth: number;
  readonly algorithm: Algorithm;
  readonly start: number;
  readonly stairs: number;
  /** Ticks of light that the lantern gains on arrival. */
  readonly gift: number;
  /** Where each hunter sleeps. */
  readonly lairs: readonly number[];
  /** Where three or four ways met when the floor was carved. */
  readonly junctions: readonly number[];
  /** What still lies there. */
  readonly finds: Find[];
}

/** On the way `from` one tile to `tile`, and `stride` of `pace` ticks along. */
export interface Walker {
  tile: number;
  from: number;
  facing: Direction;
  stride: number;
  pace: number;
}

export type Mood = 'asleep' | 'prowling' | 'hunting' | 'searching' | 'sated';

export interface Hunter extends Walker {
  mood: Mood;
  /** Ticks until it wakes, gives up a search, or is hungry again. */
  patience: number;
  goal: number;
}

export type Phase = 'arriving' | 'exploring' | 'leaving' | 'fading' | 'over';

export type DescentLevel = KeyedLevel<DescentRevision>;

export interface DescentState {
  /** The level's, kept here so that whatever reads a state has it. */
  readonly revision: DescentRevision;
  phase: Phase;
  phaseTicks: number;
  floor: Floor;
  /** 1 on each tile of this floor that the lantern has shown. */
  seen: Uint8Array;
  player: Walker;
  hunters: Hunter[];
  random: Random;
  /** Ticks of light. */
  oil: number;
  shuttered: boolean;
  picks: number;
  /** Ticks for which the map still shows. */
  glimpse: number;
  compass: boolean;
  /** Treasure from this floor, which scores only once it is down the stairs. */
  carried: number;
  /** What the last stairs added to the score. */
  banked: number;
  score: number;
  steps: number;
  treasures: number;
  bites: number;
}

export interface DescentEvent {
  readonly kind: FindKind | 'step' | 'dig' | 'tread' | 'roar' | 'bite' | 'stairs' | 'arrive' | 'dark';
  readonly tile: number;
}
