import type { Solution } from '../../games/so_long/tools/solver/solve';
import type { Sql } from './sql';

/** The best route and the best bound found so far for each level. */
export class Pars {
  constructor(private readonly sql: Sql) {}

  hashes(): string[] {
    return this.sql.all<{ hash: string }>('SELECT level_hash AS hash FROM pars').map(({ hash }) => hash);
  }

  get(hash: string): Solution | undefined {
    const source = 'SELECT route, lower_bound AS lowerBound FROM pars WHERE level_hash = ?';
    const row = this.sql.get<{ route: string; lowerBound: number }>(source, hash);
    return row && { ...row, moves: row.route.length, optimal: row.route.length === row.lowerBound };
  }

  /** Keeps the shorter route and the higher bound, so that another search can only improve on what is known. */
  improve(hash: string, { route, lowerBound }: Pick<Solution, 'route' | 'lowerBound'>): Solution {
    this.sql.run(
      `INSERT INTO pars VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET
       lower_bound = max(lower_bound, excluded.lower_bound),
       route = iif(length(excluded.route) < length(route), excluded.route, route)`,
      hash,
      lowerBound,
      route,
    );
    return this.get(hash)!;
  }
}
