import type { KeyedLevel } from '../../../core/keyed-level';
import type { Random } from '../../../core/random';
import type { Colour } from '../../shared/rules/colours';
import type { ClassicRevision } from './revisions';
import type { Wall } from './walls';

export type ClassicLevel = KeyedLevel<ClassicRevision>;

export interface Ball {
  x: number;
  y: number;
  /** Where it was a tick ago, for drawing between ticks. */
  previousX: number;
  previousY: number;
  /** Its heading, one unit long. */
  dx: number;
  dy: number;
  red: boolean;
  purple: boolean;
  /** From a serve until the first paddle hit, it flies slowly. */
  serving: boolean;
  /** Ticks until a served ball sets off. */
  wait: number;
}

export interface Paddle {
  /** Its centre. */
  x: number;
  previousX: number;
  purple: boolean;
}

export interface ClassicState {
  readonly ball: Ball;
  readonly paddle: Paddle;
  bricks: Wall;
  bricksLeft: number;
  /** The active wall's place in the key's sequence, from 0. */
  wall: number;
  /** Ticks until the queue has finished sliding forward. */
  slide: number;
  lives: number;
  points: number;
  combo: number;
  bestCombo: number;
  readonly destroyed: Record<Colour, number>;
  /** Ticks since the ball last touched a brick. */
  drought: number;
  /** The cell that draws the ball towards it, while the player is being helped. */
  magnet: number | null;
  readonly serves: Random;
}

export type ClassicEvent =
  | { readonly type: 'served' }
  | { readonly type: 'edge'; readonly x: number; readonly y: number }
  | { readonly type: 'paddle'; readonly x: number; readonly infected: boolean }
  | { readonly type: 'cracked'; readonly cell: number }
  | {
      readonly type: 'destroyed';
      readonly cell: number;
      readonly colour: Colour;
      readonly points: number;
      /** The bricks destroyed before it in this flight. */
      readonly combo: number;
    }
  | { readonly type: 'magnet' }
  | { readonly type: 'cleared'; readonly wall: number }
  | { readonly type: 'slide' }
  | { readonly type: 'lost'; readonly x: number; readonly lives: number };

export function wallsCleared(state: ClassicState): number {
  return state.wall + (state.bricksLeft === 0 ? 1 : 0);
}
