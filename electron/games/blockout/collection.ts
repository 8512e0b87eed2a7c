import type { Find } from '../../../games/blockout/expedition/rules/finds';
import type { Player } from '../../storage/queries/players';
import type { Queries } from '../../storage/queries/queries';

export function findsOf({ sql }: Queries, player: Player | undefined): Find[] {
  return sql
    .all<{ find: Find }>('SELECT find FROM finds WHERE player_id = ? ORDER BY find', player?.id ?? null)
    .map(({ find }) => find);
}

export function addFinds({ sql }: Queries, player: Player, finds: readonly Find[]): void {
  const insert = 'INSERT OR IGNORE INTO finds (player_id, find) SELECT ?, value FROM json_each(?)';
  sql.run(insert, player.id, JSON.stringify(finds));
}

export function collectionsIn(queries: Queries): { player: string; finds: Find[] }[] {
  return queries.players
    .all()
    .map((player) => ({ player: player.name, finds: findsOf(queries, player) }))
    .filter(({ finds }) => finds.length > 0);
}
