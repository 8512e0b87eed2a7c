import type { Settings } from '../../core/game';
import { Problem } from '../../core/problem';

export const MIN_SIDE = 3;
export const MAX_SIDE = 100;

/** Codes name an algorithm by its place here, so a new one goes at the end. */
export const ALGORITHMS = ['classic', 'backtracker', 'prim', 'kruskal', 'wilson'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];
export const DEFAULT_ALGORITHM: Algorithm = 'backtracker';

/** With a key, these fix a maze. Sizes count tiles, border included. */
export type MazeShape = {
  readonly width: number;
  readonly height: number;
  readonly algorithm: Algorithm;
};

export type MazeSettings = MazeShape & { readonly fog: boolean };

export function isSide(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= MIN_SIDE && value <= MAX_SIDE;
}

/** The width or height that was typed, or null if it is not a whole number in range. */
export function parseSide(text: string): number | null {
  const side = /^\d+$/.test(text.trim()) ? Number(text) : null;
  return isSide(side) ? side : null;
}

export function isAlgorithm(value: unknown): value is Algorithm {
  return ALGORITHMS.some((algorithm) => algorithm === value);
}

/** Checks settings from outside. The result has its fields in one order, so that equal settings make equal text. */
export function readSettings(settings: Settings): MazeSettings {
  const { width, height, algorithm, fog, ...unknown } = settings;
  const valid = isSide(width) && isSide(height) && isAlgorithm(algorithm) && typeof fog === 'boolean';
  if (!valid || Object.keys(unknown).length > 0) throw new Problem('invalid-setup');
  return { width, height, algorithm, fog };
}
