import type { Strength } from '../../../core/match';
import { FAR } from '../rules/grid';

export interface Skill {
  /** The most ticks that it ponders at a junction. */
  readonly hesitation: number;
  /** Multiplies the detour that a treasure is worth. */
  readonly greed: number;
  /** The light that it keeps in reserve, as a multiple of what the way to the stairs takes. */
  readonly reserve: number;
  /** The chance that it minds the creatures, for a few steps at a time. */
  readonly wariness: number;
  /** Steps that a pick must save. */
  readonly shortcut: number;
  readonly readsMaps: boolean;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  weak: { hesitation: 110, greed: 1, reserve: 1.5, wariness: 0.4, shortcut: FAR, readsMaps: false },
  average: { hesitation: 60, greed: 1, reserve: 2.5, wariness: 0.62, shortcut: 16, readsMaps: false },
  strong: { hesitation: 24, greed: 1.3, reserve: 2.5, wariness: 0.85, shortcut: 16, readsMaps: true },
};
