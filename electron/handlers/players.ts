import type { Context } from '../services/context/context';
import type { HandlersOf } from '../services/ipc/gate';
import type { Roster } from '../contract/replies';

/** Makes `name` the current player, creating them if need be. */
export function logIn({ queries, log }: Context, name: string): Roster {
  const player = queries.players.ensure(name);
  queries.players.setCurrent(player);
  log.info(`User logged in: ${player.name}`);
  return queries.players.roster();
}

export function playerHandlers(context: Context): HandlersOf<'players'> {
  const { queries, database } = context;
  return {
    'players.pick': ({ name }) => logIn(context, queries.players.require(name).name),
    'players.add': ({ name }) => logIn(context, queries.players.add(name).name),
    'players.rename': ({ name, to }) => {
      database.durably(() => queries.players.rename(name, to));
      return queries.players.roster();
    },
    'players.countRuns': ({ name }) => queries.runs.countOf(queries.players.require(name)),
    'players.remove': ({ name }) => {
      database.durably(() => queries.deletePlayer(name));
      return queries.players.roster();
    },
    'players.setLook': (look) => {
      queries.players.setLook(look);
      return queries.players.roster();
    },
    'players.setPreferences': (preferences) => queries.players.setPreferences(preferences),
  };
}
