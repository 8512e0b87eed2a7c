import type { UpgradeId } from './upgrades';

// What a player chooses before a run, and unlocks by winning.

/** Rank N has the first N of these. */
export const HARDSHIPS = [
  'costlySkips',
  'fastBalls',
  'angryBosses',
  'narrowPaddle',
  'noBossLife',
  'rockfall',
  'fewerLives',
  'longStuns',
  'fewerRests',
  'risingSpeed',
] as const;
export type Hardship = (typeof HARDSHIPS)[number];
export const TOP_RANK = HARDSHIPS.length;

export interface PaddleModel {
  /** A win at this rank or above unlocks it. */
  readonly unlockedBy: number;
  /** Factors. */
  readonly width: number;
  readonly speed: number;
  /** Added to the revision's. */
  readonly lives: number;
  readonly slots: number;
  readonly upgrades: Readonly<Partial<Record<UpgradeId, number>>>;
}

const STANDARD: PaddleModel = { unlockedBy: 0, width: 1, speed: 1, lives: 0, slots: 0, upgrades: {} };

/** A challenge code holds a paddle's place in this table. */
export const PADDLES = {
  standard: STANDARD,
  barge: { ...STANDARD, unlockedBy: 1, width: 1.2, speed: 0.75 },
  gunboat: { ...STANDARD, unlockedBy: 2, width: 0.92, upgrades: { turret: 2 } },
  torch: { ...STANDARD, unlockedBy: 4, speed: 1.15, lives: -1, upgrades: { kindling: 2 } },
  peddler: { ...STANDARD, unlockedBy: 6, lives: -1, slots: 1, upgrades: { prospector: 1 } },
} satisfies Record<string, PaddleModel>;
export type PaddleKind = keyof typeof PADDLES;
export const PADDLE_KINDS = Object.keys(PADDLES) as PaddleKind[];

export interface Loadout {
  readonly rank: number;
  readonly paddleKind: PaddleKind;
}

export const FIRST_LOADOUT: Loadout = { rank: 1, paddleKind: 'standard' };

/** `bestWin` is the highest rank at which a player has won, or 0. */
export function highestOpenRank(bestWin: number): number {
  return Math.min(TOP_RANK, bestWin + 1);
}

export function isPaddleOpen(kind: PaddleKind, bestWin: number): boolean {
  return PADDLES[kind].unlockedBy <= bestWin;
}
