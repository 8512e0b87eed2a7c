import { directionInput, LEFT, RIGHT } from '../../core/direction';
import type { InputSource } from '../../core/input';
import type { Strength } from '../../core/match';

const SKILLS: Readonly<Record<Strength, { readonly ticksPerPress: number; readonly rights: number }>> = {
  weak: { ticksPerPress: 120, rights: 1 },
  average: { ticksPerPress: 60, rights: 2 },
  strong: { ticksPerPress: 30, rights: 4 },
};

export function matchBot(strength: Strength): InputSource {
  const { ticksPerPress, rights } = SKILLS[strength];
  return {
    next(_level, _state, tick) {
      const presses = (tick + 1) / ticksPerPress;
      return Number.isInteger(presses) ? directionInput(presses <= rights ? RIGHT : LEFT) : 0;
    },
  };
}
