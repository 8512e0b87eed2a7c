import type { Level } from './ordinary-level';
import type { Event, State } from './ordinary-rules';
import { type BonusLevel, PIECE_LETTERS, type PieceName } from './level';
import type { BonusEvent, BonusState } from './rules';

// The controller, the HUD and the view serve both rule sets, whose levels and states share most of their fields.
export type AnyLevel = Level | BonusLevel;
export type AnyState = State | BonusState;
export type AnyEvent = Event | BonusEvent;

export function isBonus(level: AnyLevel): level is BonusLevel {
  return 'exits' in level;
}

export function isBonusState(state: AnyState): state is BonusState {
  return 'fate' in state;
}

/** One move of a route, for drawing. The hero goes in a straight line from `from` to `entered`, or waits if they are equal. */
export interface Leg {
  readonly from: number;
  readonly entered: number;
  /** Where they end: `entered`, or the twin of a portal there. */
  readonly to: number;
}

/** What a student's own pictures can stand in for. */
export const SKIN_PARTS = [
  'hero',
  'floor',
  'wall',
  'gem',
  'exit',
  ...(Object.keys(PIECE_LETTERS) as PieceName[]),
] as const;
export type SkinPart = (typeof SKIN_PARTS)[number];
