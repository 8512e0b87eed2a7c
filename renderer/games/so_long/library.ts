import type { ImportVerdict, LibraryMap } from '../../../electron/ipc/replies';
import { soLongSetup } from '../../../games/so_long/rules/rules';
import { ask } from '../../state/ipc';
import { play } from '../../state/launching';
import { showVerdicts, useVerdicts } from '../../state/openings';
import { refresh } from '../../state/use-reply';

export function playMap({ rows, name }: LibraryMap): void {
  play({ setup: soLongSetup(rows), title: name });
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
