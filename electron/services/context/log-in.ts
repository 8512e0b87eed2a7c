import type { Roster } from '../../contract/replies';
import type { Context } from './context';

/** Makes `name` the current player, creating them if need be. */
export function logIn({ queries, log }: Context, name: string): Roster {
  const player = queries.players.ensure(name);
  queries.players.setCurrent(player);
  log.info(`User logged in: ${player.name}`);
  return queries.players.roster();
}
