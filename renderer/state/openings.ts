import { create } from 'zustand';
import type { ImportVerdict, Opening } from '../../electron/ipc/replies';
import { ask, unwrap } from './ipc';
import { openGame, play } from './launching';
import { goHome } from './navigation';
import { refresh } from './use-reply';

export const useVerdicts = create<{ verdicts: ImportVerdict[] }>(() => ({ verdicts: [] }));

/** Opens the table of verdicts over whatever is on show. An empty list closes it. */
export function showVerdicts(verdicts: readonly ImportVerdict[]): void {
  useVerdicts.setState({ verdicts: [...verdicts] });
  refresh();
}

async function open(opening: Opening): Promise<void> {
  if (opening.kind === 'game') {
    goHome();
    openGame(opening.game);
    return;
  }
  const map = opening.verdicts.length === 1 && opening.verdicts[0]?.map;
  if (opening.startAtOnce && map) {
    const { soLongSetup } = await import('../../games/so_long/rules/rules');
    goHome();
    play({ setup: soLongSetup([...map.rows]), title: map.name });
  } else {
    showVerdicts(opening.verdicts);
  }
}

async function openAll(openings: readonly Opening[]): Promise<void> {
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
