import type { Direction } from '../../../core/direction';
import type { KeyedLevel } from '../../../core/keyed-level';
import type { Random } from '../../../core/random';
import type { Algorithm } from '../../shared/settings';
import type { Feature, Relic, SetPieceId, Species } from './catalogue';
import type { DescentRevision } from './revisions';

/** An input holds a direction in its three lowest bits, and these above them. */
export const SHUTTER = 8;
export const SWING = 16;
export const LURE = 32;
/** Above those, at a camp or at the way out: the number of an answer, from 1. */
const ANSWER_SHIFT = 6;

export function answerInput(place: number): number {
  return (place + 1) << ANSWER_SHIFT;
}

/** From 0, or -1 for none. */
export function inputAnswer(input: number): number {
  return ((input >> ANSWER_SHIFT) & 7) - 1;
}

export const TREASURES = ['coins', 'gem', 'chest', 'prize'] as const;
export const FINDS = ['oil', ...TREASURES, 'map', 'compass', 'pick', 'lure', 'pane', 'seal'] as const;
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

/** The values of `Floor.features`. */
export const FRESH = 1;
export const USED = 2;

export interface Resident {
  readonly species: Species;
  /** It waits for a seal or the prize to wake it. */
  readonly isGuard: boolean;
}

export interface Floor extends Grid {
  /** The first floor is 1. */
  readonly depth: number;
  readonly algorithm: Algorithm;
  readonly start: number;
  readonly stairs: number;
  /** Ticks of light that the lantern gains on arrival. */
  readonly gift: number;
  /** Where each creature sleeps, and who it is. */
  readonly lairs: readonly number[];
  readonly residents: readonly Resident[];
  readonly feature: Feature | null;
  /** For each tile: 0 if it lacks the feature, or else `FRESH` or `USED`. */
  readonly features: Uint8Array;
  readonly setPiece: SetPieceId | null;
  /** The tiles of the set piece's hall. */
  readonly hall: readonly number[];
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

export type Mood = 'dormant' | 'asleep' | 'prowling' | 'hunting' | 'lured' | 'searching' | 'sated' | 'stunned';

/** A creature of any species. */
export interface Hunter extends Walker {
  readonly species: Species;
  mood: Mood;
  /** Ticks until it wakes, charges, gives up a search, or is hungry again. */
  patience: number;
  goal: number;
}

/** A tile on which something goes on for so many more ticks. */
export interface Timer {
  readonly tile: number;
  ticks: number;
}

/** What the result's picture shows of a floor. */
export interface Track {
  /** 1 on each tile that was walked on. */
  readonly trodden: Uint8Array;
  readonly bittenAt: number[];
}

/** `camp` and `dawn` wait for an answer: which relic, and whether to go on. */
export type Phase = 'arriving' | 'exploring' | 'leaving' | 'camp' | 'dawn' | 'fading' | 'over';

export interface DescentLevel extends KeyedLevel<DescentRevision> {
  /** From 1. */
  readonly rank: number;
}

export interface DescentState {
  /** The level's, kept here so that whatever reads a state has it. */
  readonly revision: DescentRevision;
  readonly rank: number;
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
  /** Ticks since the last step ended. */
  stillTicks: number;
  /** Those of the lantern that are whole. */
  panes: number;
  picks: number;
  lures: number;
  /** The one that rings now. */
  lure: (Timer & { readonly from: number }) | null;
  /** Burning braziers, flaring crystals, closed roots and blowing vents. */
  timers: Timer[];
  relics: Relic[];
  /** What the camp has for sale. */
  offer: Relic[];
  /** Points that went on relics. */
  spent: number;
  /** The species that have come within earshot, in that order. */
  met: Species[];
  /** One for each floor so far. */
  tracks: Track[];
  won: boolean;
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
  readonly kind:
    | FindKind
    | Feature
    | 'step'
    | 'dig'
    | 'throw'
    | 'ring'
    | 'tread'
    | 'roar'
    | 'bite'
    | 'sip'
    | 'clash'
    | 'crash'
    | 'unsealed'
    | 'stairs'
    | 'relic'
    | 'dawn'
    | 'arrive'
    | 'dark';
  readonly tile: number;
}
