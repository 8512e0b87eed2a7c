import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import {
  type RandomKind,
  type RandomMap,
  randomMapSetup,
  randomMapTitle,
} from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { play } from '../../../play/launch';
import type { Launch } from '../../../play/mode/launch';
import type { Difficulty } from '../../../../games/so_long/puzzle/rules/random/random-map';
import { generateKey } from '../../../../games/core/key';

export function mapLaunch({ rows, title }: LibraryMap): Launch {
  return { setup: mapSetup(rows.join('\n')), title };
}

export function randomLaunch(map: RandomMap, keyChosen: boolean): Launch {
  return { setup: randomMapSetup(map, keyChosen), title: randomMapTitle(map) };
}

/** A launch names only a level, which several entries may have, and an entry's level changes with its file. */
let lastPlayed: { readonly entry: string; readonly level: string } | undefined;

/** The entry from which a level was last started. */
export function entryOf(level: string | null): string | undefined {
  return lastPlayed?.level === level ? lastPlayed.entry : undefined;
}

/** Notes the entry, for `entryOf`. */
export function entryLaunch(map: LibraryMap): Launch {
  lastPlayed = { entry: map.id, level: map.rows.join('\n') };
  return mapLaunch(map);
}

export function playMap(map: LibraryMap): void {
  play(entryLaunch(map));
}

export function newRandomMap(kind: RandomKind, difficulty: Difficulty): Launch {
  return randomLaunch({ kind, difficulty, key: generateKey(Math.random) }, false);
}
