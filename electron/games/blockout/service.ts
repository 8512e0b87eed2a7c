import type { Context } from '../../app/context';
import { routes } from '../../ipc/gate';
import { print } from '../../log';
import type { GameService } from '../backend';
import { blockoutChannels } from './channels';

export function startService({ log }: Context): GameService {
  return {
    routes: routes(blockoutChannels, {
      'blockout.variables': ({ lines }) => {
        for (const line of lines) {
          print(line);
          log.info(line);
        }
      },
    }),
  };
}
