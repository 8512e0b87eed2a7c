import type { ImportVerdict, LibraryMap } from '../../../electron/games/so_long/channels';
import { ask } from '../../data/ipc';
import { showModal } from '../../navigation/modals';
import { goHome } from '../../navigation/places';
import { ImportDialog } from './import-dialog';
import { playMap } from './launch';

/** Opens the table of verdicts over whatever is on show. */
function showVerdicts(verdicts: readonly ImportVerdict[]): void {
  if (verdicts.length > 0) showModal('verdicts', (close) => <ImportDialog verdicts={verdicts} onClose={close} />);
}

export function showImported(verdicts: readonly ImportVerdict[], startAtOnce: boolean): void {
  const map = verdicts.length === 1 && verdicts[0]?.map;
  if (!startAtOnce || !map) return showVerdicts(verdicts);
  goHome();
  playMap(map);
}

export async function importMaps(): Promise<void> {
  showVerdicts(await ask('maps.import'));
}

export async function reloadMap({ id }: LibraryMap): Promise<void> {
  showVerdicts([await ask('maps.reload', { id })]);
}
