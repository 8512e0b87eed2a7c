import type { Settings } from '../../../core/game';
import { Problem } from '../../../core/problem';
import { ALGORITHMS, isSide } from '../../shared/settings';
import { MICROMOUSE_SIDE } from './micromouse';

/** Codes name a kind by its place here. */
export const KINDS = [...ALGORITHMS, 'micromouse'] as const;
export type Kind = (typeof KINDS)[number];

/** With a key, these fix a generated maze. `loops` is the percentage of its dead ends that are opened. */
export type Design = {
  readonly width: number;
  readonly height: number;
  readonly algorithm: Kind;
  readonly loops: number;
};

export type DesignSettings = Design & { readonly fog: boolean };

export const MICROMOUSE: Design = {
  width: MICROMOUSE_SIDE,
  height: MICROMOUSE_SIDE,
  algorithm: 'micromouse',
  loops: 0,
};

/** A perfect maze is not among them: it stays on the first revision, with its boards and codes. */
export function parseDesign({ width, height, algorithm, loops, fog, ...unknown }: Settings): DesignSettings | null {
  const kind = KINDS.find((known) => known === algorithm);
  if (!kind || !isSide(width) || !isSide(height) || typeof fog !== 'boolean' || typeof loops !== 'number') return null;
  const fits =
    kind === 'micromouse'
      ? width === MICROMOUSE_SIDE && height === MICROMOUSE_SIDE && loops === 0
      : Number.isInteger(loops) && loops >= 1 && loops <= 100;
  return fits && Object.keys(unknown).length === 0 ? { width, height, algorithm: kind, loops, fog } : null;
}

export function readDesign(settings: Settings): DesignSettings {
  const design = parseDesign(settings);
  if (!design) throw new Problem('invalid-setup');
  return design;
}

/** A contest maze brings its own walls. */
export function readContestSettings({ fog, ...unknown }: Settings): { readonly fog: boolean } {
  if (typeof fog !== 'boolean' || Object.keys(unknown).length > 0) throw new Problem('invalid-setup');
  return { fog };
}
