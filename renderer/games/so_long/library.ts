import type { ImportVerdict, LibraryMap } from '../../../electron/ipc/replies';
import type { Difficulty } from '../../../games/so_long/rules/difficulty';
import { randomSetup } from '../../../games/so_long/rules/random-map';
import { soLongSetup } from '../../../games/so_long/rules/rules';
import { randomMapTitle } from '../../../games/so_long/rules/titles';
import { ask } from '../../state/ipc';
import { play } from '../../state/launching';
import { showVerdicts, useVerdicts } from '../../state/openings';
import { refresh } from '../../state/use-reply';
import type { Launch } from '../game-module';

export function mapLaunch({ rows, name }: LibraryMap): Launch {
  return { setup: soLongSetup(rows), title: name };
}

export function randomLaunch(key: string, difficulty: Difficulty, keyChosen: boolean): Launch {
  return { setup: randomSetup(key, difficulty, keyChosen), title: randomMapTitle(difficulty, key) };
}

export function playMap(map: LibraryMap): void {
  play(mapLaunch(map));
}

export async function importMaps(): Promise<void> {
  showVerdicts(await ask('maps.import'));
}

/** Replaces the refusal in the open table with its new verdict. */
export async function importEnemiesAsFloor(refusal: ImportVerdict): Promise<void> {
  const retried = await ask('maps.importEnemiesAsFloor', { ticket: refusal.ticket });
  showVerdicts(useVerdicts.getState().verdicts.map((verdict) => (verdict === refusal ? retried : verdict)));
}

export async function reloadMap({ id }: LibraryMap): Promise<void> {
  showVerdicts([await ask('maps.reload', { id })]);
}

export async function renameMap({ id }: LibraryMap, name: string): Promise<void> {
  await ask('maps.rename', { id, name });
  refresh();
}

export async function removeMap({ id }: LibraryMap): Promise<void> {
  await ask('maps.remove', { id });
  refresh();
}
