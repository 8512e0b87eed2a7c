import type { Notices } from '../../electron/ipc/contract';
import { ask } from './ipc';
import { goHome, goTo } from './navigation';
import { openAll, showVerdicts } from './openings';

export async function obeyMenu(command: Notices['menu']): Promise<void> {
  if (command === 'importMaps') return showVerdicts(await ask('maps.import'));
  if (command === 'openReplay') return openAll(await ask('runs.open'));
  // A game in progress is suspended, and waits on the launcher.
  goHome();
  if (command !== 'launcher') goTo({ screen: command });
}
