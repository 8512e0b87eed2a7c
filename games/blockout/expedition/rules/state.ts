import type { KeyedLevel } from '../../../core/keyed-level';
import type { Random } from '../../../core/random';
import type { Body } from '../../shared/rules/sizes';
import type { BossKind, BrickKind, PickUpKind, Route } from './catalogue';
import type { Field } from './field';
import type { Hardship, Loadout, PaddleModel } from './ranks';
import type { ExpeditionRevision } from './revisions';
import type { UpgradeId } from './upgrades';

export type ExpeditionLevel = KeyedLevel<ExpeditionRevision> & Loadout;

export interface Brick {
  kind: BrickKind;
  hits: number;
  readonly fullHits: number;
  /** Moss that has grown back does not do so again. */
  readonly regrown?: boolean;
  /** A cart's way along its row, and the `phaseTicks` at which it hopped here from the cell behind it. */
  heading?: -1 | 1;
  hoppedAt?: number;
  burning?: boolean;
}

export interface Wall {
  readonly cells: (Brick | null)[];
  /** How many bricks it was made with. */
  readonly size: number;
  /** What the player chose it to be, at a fork. */
  readonly route?: Route;
}

export interface Ball extends Body {
  /** Never used twice in a run. */
  readonly id: number;
  /** Its heading, one unit long. */
  dx: number;
  dy: number;
  /** Ticks until the paddle lets go of it, and where on the paddle it sits meanwhile. */
  held: number;
  offset: number;
  /** Its next hit is a blast. */
  charged: boolean;
  /** How many more bricks it will go through. */
  pierce: number;
  /** Ticks since it last harmed anything. */
  idle: number;
  /** Ticks until it can strike the boss again. */
  rest: number;
}

export interface Bolt extends Body {
  pierce: number;
  readonly blasts: boolean;
}

export interface PickUp extends Body {
  readonly kind: PickUpKind;
}

/** Falls from a boss or from magma. One that meets the paddle stuns it. */
export interface Hazard extends Body {
  readonly kind: 'clod' | 'seed' | 'cog' | 'shard' | 'ember';
  /** In fields a second. */
  readonly speedX: number;
  readonly speedY: number;
}

/** `x` and `y` are its centre. */
export interface Boss extends Body {
  readonly kind: BossKind;
  readonly width: number;
  readonly height: number;
  hits: number;
  readonly fullHits: number;
  /** Ticks since it arrived. */
  age: number;
  /** Nothing touches one that is `hidden`, and nothing from below harms one that is `shielded`. */
  stance: 'open' | 'hidden' | 'shielded';
  /** 0 to 2, by the thirds of its health that it has lost. It cannot be harmed for `roar` ticks as a stage begins. */
  stage: number;
  roar: number;
  /** Ticks that it has left to burn. */
  ablaze: number;
}

/**
 * `arriving`: the next wall slides forward. `dying`: a beaten boss breaks up. `collapsing`: what is left of a wall caves in.
 * `surfacing`: the way out, after the last boss. `choosing` and `ending` wait for a choice in the input.
 */
export type Phase = 'arriving' | 'playing' | 'dying' | 'collapsing' | 'choosing' | 'surfacing' | 'ending' | 'over';

/** A `prize` is an offer whose cards give two levels. */
export type Question = 'upgrade' | 'prize' | 'keystone' | 'route';

export interface ExpeditionState {
  /** These follow from the level, and are kept here so that whatever reads a state has them. */
  readonly revision: ExpeditionRevision;
  readonly field: Field;
  readonly model: PaddleModel;
  readonly hardships: Readonly<Record<Hardship, boolean>>;
  phase: Phase;
  /** Ticks since the phase began. */
  phaseTicks: number;
  /** The active wall's place in the key's sequence, from 0. */
  wall: number;
  /** The active wall, then those that wait, with the damage that has reached them. */
  readonly walls: Wall[];
  bricksLeft: number;
  boss: Boss | null;
  readonly paddle: { x: number; previousX: number; stunned: number };
  balls: Ball[];
  bolts: Bolt[];
  pickUps: PickUp[];
  hazards: Hazard[];
  /** Blasts that are about to go off, and moss that is about to grow back. */
  fuses: { readonly cell: number; ticks: number }[];
  roots: { readonly cell: number; ticks: number }[];
  /** The ticks that each pick-up has left. */
  readonly effects: Record<PickUpKind, number>;
  /** Those from an upgrade, each good for one ball. */
  nets: number;
  readonly stacks: Record<UpgradeId, number>;
  /** In the order in which they were taken. */
  readonly taken: UpgradeId[];
  /** Three while `choosing`. They stay while the next wall arrives. */
  offer: UpgradeId[];
  /** The card that was taken from `offer`, once one is. */
  chosen: UpgradeId | null;
  /** Those left to answer before the next wall, the present one first. */
  questions: Question[];
  /** A card that waits for the player to give up another. */
  wanted: UpgradeId | null;
  /** How often the present offer was dealt again. */
  rerolls: number;
  /** An offer was skipped, so this wall's balls are faster. */
  hurried: boolean;
  /** Ore that is left to spend. */
  purse: number;
  lives: number;
  points: number;
  combo: number;
  bestCombo: number;
  broken: number;
  ore: number;
  wallsCleared: number;
  bossesBeaten: number;
  /** Ticks of play since anything was harmed. */
  drought: number;
  readonly counts: { balls: number; returns: number; bolts: number; strikes: number };
  readonly chance: Random;
}

type Spot = { readonly x: number; readonly y: number };

/** `depth` is 0 for the active wall, and 1 for the one behind it. */
export type ExpeditionEvent =
  | ({
      readonly type: 'edge' | 'paddle' | 'net' | 'clang' | 'shot' | 'ball-out' | 'ball-gone' | 'stunned' | 'boss-hit';
    } & Spot)
  | { readonly type: 'hit'; readonly cell: number; readonly depth: number }
  | {
      readonly type: 'broken';
      readonly cell: number;
      readonly depth: number;
      readonly kind: BrickKind;
      readonly points: number;
      readonly combo: number;
    }
  | { readonly type: 'blast'; readonly cell: number; readonly reach: number }
  | { readonly type: 'lightning'; readonly from: number; readonly to: number }
  | ({ readonly type: 'arc'; readonly target: Spot } & Spot)
  | { readonly type: 'grown' | 'tremor'; readonly cell: number }
  | ({ readonly type: 'picked'; readonly kind: PickUpKind } & Spot)
  | ({ readonly type: 'boss-beaten' | 'boss-attack' | 'boss-roar'; readonly kind: BossKind } & Spot)
  | { readonly type: 'upgraded'; readonly upgrade: UpgradeId }
  | { readonly type: 'lost'; readonly lives: number }
  | { readonly type: 'served' | 'life' | 'collapse' | 'cleared' | 'ending' };

/** What every part of a tick works on. */
export interface Tick {
  readonly state: ExpeditionState;
  readonly events: ExpeditionEvent[];
}

export function bodyAt(x: number, y: number): Body {
  return { x, y, previousX: x, previousY: y };
}

export function activeCells({ walls }: ExpeditionState): (Brick | null)[] {
  return walls[0]!.cells;
}
