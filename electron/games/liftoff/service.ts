import { routes } from '../../services/ipc/gate';
import { print } from '../../system/terminal';
import type { GameService } from '../../services/backend';
import { liftoffChannels } from './channels';

export function startService(): GameService {
  return { routes: routes(liftoffChannels, { 'liftoff.pressed': () => print('Pressed') }) };
}
