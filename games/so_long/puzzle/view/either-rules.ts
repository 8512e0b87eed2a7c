import { type AnyLevel, type AnyState, isBonus, isBonusState } from '../rules/play';
import { NO_GEM } from '../rules/ordinary-level';
import { THING } from '../rules/level';

// What the two rule sets keep in different ways.

export function exitsOf(level: AnyLevel): readonly number[] {
  return isBonus(level) ? level.exits : [level.exit];
}

export function isGemLeft(level: AnyLevel, state: AnyState, tile: number): boolean {
  if (isBonusState(state)) return state.things[tile] === THING.gem;
  const gem = level.gemAt[tile]!;
  return gem !== NO_GEM && !state.taken[gem];
}
