import type { Context } from '../../services/context/context';
import { routes } from '../../services/ipc/gate';
import { print } from '../../system/terminal';
import type { GameService } from '../../services/backend';
import { blockoutChannels } from './channels';
import { addFinds, collectionsIn, findsOf } from './collection';

export function startService({ log, queries }: Context): GameService {
  return {
    routes: routes(blockoutChannels, {
      'blockout.variables': ({ lines }) => {
        for (const line of lines) {
          print(line);
          log.info(line);
        }
      },
      'blockout.collection': () => findsOf(queries, queries.players.current()),
      'blockout.collect': ({ finds, player: name }) => {
        const player = name === undefined ? queries.players.current() : queries.players.find(name);
        if (player) addFinds(queries, player, finds);
      },
    }),
    carryOver(memory, disk) {
      for (const { player, finds } of collectionsIn(memory)) addFinds(disk, disk.players.ensure(player), finds);
    },
  };
}
