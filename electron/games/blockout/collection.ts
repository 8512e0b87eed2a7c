import { WALLS_TO_ENDING } from '../../../games/blockout/expedition/rules/catalogue';
import { REVISIONS } from '../../../games/blockout/expedition/rules/revisions';
import type { Find } from '../../../games/blockout/expedition/rules/finds';
import type { Player } from '../../storage/queries/players';
import type { Queries } from '../../storage/queries/queries';

export function findsOf({ sql }: Queries, player: Player | undefined): Find[] {
  return sql
    .all<{ find: Find }>('SELECT find FROM finds WHERE player_id = ? ORDER BY find', player?.id ?? null)
    .map(({ find }) => find);
}

/** Like a trophy, it follows from the player's ranked runs. A win in a revision with no ranks counts as rank 1. */
export function bestWinOf({ sql }: Queries, player: Player | undefined): number {
  const query = `
    SELECT coalesce(max(coalesce(runs.settings ->> '$.rank', 1)), 0) AS rank FROM runs JOIN boards ON boards.id = board_id
    WHERE player_id = ? AND runs.game = 'blockout' AND ranked_score IS NOT NULL
      AND rules_version IN (SELECT value FROM json_each(?)) AND outcome ->> '$.stats.walls' >= ?`;
  const versions = JSON.stringify(REVISIONS.map(({ rulesVersion }) => rulesVersion));
  return sql.all<{ rank: number }>(query, player?.id ?? null, versions, WALLS_TO_ENDING)[0]!.rank;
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
