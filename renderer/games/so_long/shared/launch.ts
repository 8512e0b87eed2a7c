import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { mapSetup } from '../../../../games/so_long/game';
import { type RandomMap, randomMapSetup, randomMapTitle } from '../../../../games/so_long/puzzle/random/random-maps';
import { play } from '../../../play/launch';
import type { Launch } from '../../../play/mode/game-module';

export function mapLaunch({ rows, title }: LibraryMap): Launch {
  return { setup: mapSetup(rows.join('\n')), title };
}

export function randomLaunch(map: RandomMap, keyChosen: boolean): Launch {
  return { setup: randomMapSetup(map, keyChosen), title: randomMapTitle(map) };
}

export function playMap(map: LibraryMap): void {
  play(mapLaunch(map));
}
