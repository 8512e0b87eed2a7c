import { isDeepStrictEqual } from 'node:util';
import type { Archived } from '../../formats/archive';
import { type Player, type Players, preferencesOf } from '../../storage/queries/players';
import type { Merger } from './game-records';

const isChosen = (value: unknown): boolean => value !== undefined && !isDeepStrictEqual(value, {});

/** Takes each preference that the player has not chosen here. Their keys count as one, since two sets could clash. */
export function mergePlayer(
  players: Players,
  player: Player,
  { preferences, formerNames = [] }: Archived<'players'>,
  keep: Merger['keep'],
): void {
  for (const name of formerNames) players.addFormerName(player, name);
  if (!preferences) return;
  const own = Object.fromEntries(Object.entries(preferencesOf(player)).filter(([, value]) => isChosen(value)));
  players.setPreferences({ ...preferences, ...own }, player);
  for (const [name, value] of Object.entries(preferences)) {
    if (!isChosen(value) || !(name in own) || isDeepStrictEqual(own[name], value)) continue;
    if (name === 'bindings') keep('kept-keys', player.name);
    if (name === 'emblem' || name === 'colour') keep('kept-look', player.name);
  }
}
