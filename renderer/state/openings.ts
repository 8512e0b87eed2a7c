import { create } from 'zustand';
import type { ImportVerdict, Opening } from '../../electron/ipc/replies';
import type { Run } from '../../games/core/run';
import { describeProblem, t } from '../../texts/translate';
import { setRoster } from './arcade';
import { ask, unwrap } from './ipc';
import { openGame, play, watch } from './launching';
import { goHome } from './navigation';
import { showToast } from './toasts';
import { refresh } from './use-reply';

export const useVerdicts = create<{ verdicts: ImportVerdict[] }>(() => ({ verdicts: [] }));

/** Opens the table of verdicts over whatever is on show. An empty list closes it. */
export function showVerdicts(verdicts: readonly ImportVerdict[]): void {
  useVerdicts.setState({ verdicts: [...verdicts] });
  refresh();
}

export const useOpenedReplay = create<{ run: Run | null }>(() => ({ run: null }));

async function openMaps(verdicts: readonly ImportVerdict[], startAtOnce: boolean): Promise<void> {
  const map = verdicts.length === 1 && verdicts[0]?.map;
  if (!startAtOnce || !map) return showVerdicts(verdicts);
  const { soLongSetup } = await import('../../games/so_long/rules/rules');
  goHome();
  play({ setup: soLongSetup(map.rows), title: map.name });
}

async function open(opening: Opening): Promise<void> {
  switch (opening.kind) {
    case 'maps':
      return openMaps(opening.verdicts, opening.startAtOnce);
    case 'game':
      goHome();
      return openGame(opening.game);
    case 'replay':
      refresh();
      if (!opening.startAtOnce) return useOpenedReplay.setState({ run: opening.run });
      goHome();
      return watch(opening.run);
    case 'player':
      goHome();
      return setRoster(opening.roster);
    case 'merged':
      setRoster(opening.roster);
      return showToast(t('data.merged', { ...opening.merged }));
    case 'refusal':
      return showToast(t('data.refused', { file: opening.fileName, cause: describeProblem(opening.problem) }), 'error');
  }
}

export async function openAll(openings: readonly Opening[]): Promise<void> {
  for (const opening of openings) await open(opening);
}

export async function openDropped(files: File[]): Promise<void> {
  await openAll(unwrap(await window.arcade.openDropped(files)));
}

export async function watchOpenings(): Promise<void> {
  const collect = async (): Promise<void> => openAll(await ask('app.openings'));
  window.arcade.listen('openings', () => void collect());
  await collect();
}
