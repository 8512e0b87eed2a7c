import type { RoundLevel, RoundState } from '../../../core/arena/round';
import type { Random } from '../../../core/random';
import type { Body } from '../../shared/rules/sizes';
import type { SiegeRevision } from './revisions';

// Lengths are in bricks' widths, from a field's top left corner.

export const COLUMNS = 7;
export const HEIGHT = 11.5;
export const ROW_HEIGHT = 0.6;
/** A brick in this row buries its field. */
export const DEADLY_ROW = 12;
export const PADDLE_Y = 10.8;
export const RADIUS = 0.17;
/** A cell holds 0, or a colour from 1 to this. */
export const COLOURS = 4;

export interface SiegeLevel extends RoundLevel {
  readonly revision: SiegeRevision;
}

export interface SiegeBall extends Body {
  /** Its heading, one unit long. */
  dx: number;
  dy: number;
  /** Ticks until the paddle lets go of it. */
  held: number;
}

export interface WaitingRow {
  /** The seat that sent it. A missed ball sends one to its own field. */
  readonly from: number;
  ticks: number;
}

export interface Field {
  /** Row by row, from the top. */
  readonly cells: number[];
  readonly ball: SiegeBall;
  readonly paddle: { x: number; previousX: number };
  /** Bricks broken since the ball left the paddle. */
  combo: number;
  waiting: WaitingRow[];
  /** Ticks since a row came by itself. */
  sinceRow: number;
  /** The last rival whose row landed here. */
  attacker: number | null;
  /** Set while its player is buried: the ticks that are left, and the rival's column that they aim at. */
  out: { ticks: number; seat: number; column: number; moveIn: number; dropIn: number } | null;
  /** Every field starts with the same one, and so with the same wall. */
  readonly random: Random;
}

export interface SiegeState extends RoundState {
  readonly fields: Field[];
}

export type SiegeEvent = { readonly seat: number } & (
  | { readonly type: 'paddle' | 'edge' | 'cancel' | 'back' }
  | { readonly type: 'row' }
  | { readonly type: 'miss'; readonly lost: number }
  | { readonly type: 'pop'; readonly cells: readonly number[]; readonly colour: number; readonly combo: number }
  | { readonly type: 'send'; readonly to: number }
  | { readonly type: 'land'; readonly from: number }
  | { readonly type: 'drop'; readonly from: number; readonly cell: number }
  | { readonly type: 'buried'; readonly by: number | null; readonly lost: number }
);

/** What every part of a tick works on. */
export interface Tick {
  readonly level: SiegeLevel;
  readonly state: SiegeState;
  readonly events: SiegeEvent[];
}
