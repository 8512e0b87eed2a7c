import type { RoundState } from '../../../core/arena/round';
import type { Walker } from '../../../core/arena/walker';
import type { Random } from '../../../core/random';
import type { RushLevel } from './level';

// Timers count ticks down.

export interface Hero extends Walker {
  stun: number;
  /** While this runs, nothing can harm the hero. */
  shield: number;
  recharge: number;
  /** Whether the step under way is a slide on ice. */
  sliding: boolean;
  /** The tiles that a shove will yet carry the hero. */
  shoved: number;
}

export interface Box extends Walker {
  readonly home: number;
  /** The seat that set it sliding, until it stops. */
  kicker: number | null;
  /** Until it is back at home. 0 while it is there. */
  away: number;
  /** A box that is kicked against something breaks, so that it shuts nobody in. */
  broken: boolean;
}

export interface Enemy extends Walker {
  readonly kind: 'wanderer' | 'chaser';
  daze: number;
}

export interface RushState extends RoundState {
  readonly heroes: Hero[];
  readonly boxes: Box[];
  readonly enemies: Enemy[];
  /** The tiles that hold one. */
  gems: number[];
  /** The vault's key lies on a tile, is held by a seat, or has yet to come back. */
  key: { readonly tile: number } | { readonly seat: number } | { readonly due: number };
  readonly random: Random;
}

export type Cause = 'enemy' | 'trap' | 'box' | 'slide' | 'portal' | 'shove';

export type RushEvent =
  | {
      readonly type: 'gem' | 'key' | 'vault' | 'kick' | 'smash' | 'portal' | 'shove' | 'daze';
      readonly seat: number;
      readonly tile: number;
    }
  | { readonly type: 'appear'; readonly tile: number }
  | { readonly type: 'hit'; readonly seat: number; readonly cause: Cause; readonly dropped: readonly number[] };

/** What every part of a tick works on. */
export interface Tick {
  readonly level: RushLevel;
  readonly state: RushState;
  readonly events: RushEvent[];
}

export function boxAt({ boxes }: RushState, tile: number): Box | undefined {
  return boxes.find((box) => !box.broken && box.tile === tile);
}

export function holdsKey({ key }: RushState, seat: number): boolean {
  return 'seat' in key && key.seat === seat;
}
