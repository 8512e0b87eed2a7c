import type { Context } from '../services/context/context';
import type { HandlersOf } from '../services/ipc/gate';
import { logIn } from '../services/context/log-in';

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
