import type { LibraryMap } from '../../../electron/games/so_long/channels';
import { randomMapTitle } from '../../../games/so_long/campaign';
import { mapSetup } from '../../../games/so_long/definition';
import { type Difficulty, randomSetup } from '../../../games/so_long/rules/v1/random-map';
import { play } from '../../navigation/launch';
import type { Launch } from '../game-module';

export function mapLaunch({ rows, title }: LibraryMap): Launch {
  return { setup: mapSetup(rows.join('\n')), title };
}

export function randomLaunch(key: string, difficulty: Difficulty, keyChosen: boolean): Launch {
  return { setup: randomSetup(key, difficulty, keyChosen), title: randomMapTitle(difficulty, key) };
}

export function playMap(map: LibraryMap): void {
  play(mapLaunch(map));
}
