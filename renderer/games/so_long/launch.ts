import type { LibraryMap } from '../../../electron/games/so_long/channels';
import { mapSetup } from '../../../games/so_long/definition';
import { type RandomMap, randomMapSetup, randomMapTitle } from '../../../games/so_long/random-maps';
import { play } from '../../navigation/launch';
import type { Launch } from '../game-module';

export function mapLaunch({ rows, title }: LibraryMap): Launch {
  return { setup: mapSetup(rows.join('\n')), title };
}

export function randomLaunch(map: RandomMap, keyChosen: boolean): Launch {
  return { setup: randomMapSetup(map, keyChosen), title: randomMapTitle(map) };
}

export function playMap(map: LibraryMap): void {
  play(mapLaunch(map));
}
