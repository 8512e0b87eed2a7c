import { routes } from '../../ipc/gate';
import { print } from '../../terminal';
import type { GameService } from '../backend';
import { liftoffChannels } from './channels';

export function startService(): GameService {
  return { routes: routes(liftoffChannels, { 'liftoff.pressed': () => print('Pressed') }) };
}
