import type { State } from '../../../../games/so_long/puzzle/rules/rules';
import { type Level, enemyTile } from '../../../../games/so_long/puzzle/rules/level';
import { ramp, tilesApart } from '../../../platform/sound/tension';

/** Grows with the gems, leaps when the last one opens the exit, and peaks beside an enemy. */
export function tension({ level, state }: { readonly level: Level; readonly state: State }): number {
  const progress = state.gemsLeft === 0 ? 0.75 : 0.1 + 0.4 * ramp(state.gemsLeft, level.gems.length, 0);
  const enemies = [...state.enemies];
  const threat = (enemy: number): number => ramp(tilesApart(state.tile, enemyTile(enemy), level.width), 6, 1);
  return enemies.reduce((most, enemy) => Math.max(most, threat(enemy)), progress);
}
