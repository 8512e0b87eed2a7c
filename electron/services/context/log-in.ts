import type { Roster } from '../../contract/replies';
import type { Basics } from './context';

/** Makes `name` the current player, creating them if need be. */
export function logIn({ queries, log }: Basics, name: string): Roster {
  const player = queries.players.ensure(name);
  queries.players.setCurrent(player);
  log.info(`User logged in: ${player.name}`);
  return queries.players.roster();
}
