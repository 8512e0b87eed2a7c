import type { Context } from '../../app/context';
import type { HandlersOf } from '../gate';
import type { Roster } from '../replies';

/** Makes `name` the current player, creating them if need be. */
export function logIn({ store, log }: Context, name: string): Roster {
  const player = store.players.ensure(name);
  store.players.setCurrent(player);
  log.info(`User logged in: ${player.name}`);
  return store.players.roster();
}

export function playerHandlers(context: Context): HandlersOf<'players'> {
  const { store, storage } = context;
  return {
    'players.pick': ({ name }) => logIn(context, store.players.require(name).name),
    'players.add': ({ name }) => logIn(context, store.players.add(name).name),
    'players.rename': ({ name, to }) => {
      storage.durably(() => store.players.rename(name, to));
      return store.players.roster();
    },
    'players.countRuns': ({ name }) => store.runs.countOf(store.players.require(name)),
    'players.remove': ({ name }) => {
      storage.durably(() => store.players.remove(name));
      return store.players.roster();
    },
    'players.setPreferences': (preferences) => store.players.setPreferences(preferences),
  };
}
