import type { Setup } from '../../../../games/core/game';
import type { SearchResult } from '../../../../games/so_long/puzzle/solver/ordinary/solve';
import { Sql } from '../../../storage/sql';
import { sha256 } from '../../../system/sha256';

/** A par holds for one level under one version of the rules. */
export interface ParKey {
  readonly hash: string;
  readonly rulesVersion: number;
}

export function parKeyOf({ level, rulesVersion }: Pick<Setup, 'level' | 'rulesVersion'>): ParKey {
  return { hash: sha256(level ?? ''), rulesVersion };
}

/** Stored as the lower bound of a level that cannot be won. */
const UNWINNABLE = -1;

/** The best route and the best bound found so far. */
export class Pars {
  constructor(private readonly sql: Sql) {}

  keys(): ParKey[] {
    return this.sql.all('SELECT level_hash AS hash, rules_version AS rulesVersion FROM pars');
  }

  /** The files whose maps no route wins. */
  unwinnableFiles(): Set<string | null> {
    const source = 'SELECT source FROM pars JOIN maps USING (level_hash) WHERE lower_bound = ?';
    return new Set(this.sql.all<{ source: string | null }>(source, UNWINNABLE).map((row) => row.source));
  }

  get({ hash, rulesVersion }: ParKey): SearchResult | undefined {
    const source = 'SELECT route, lower_bound AS lowerBound FROM pars WHERE level_hash = ? AND rules_version = ?';
    const row = this.sql.get<{ route: string; lowerBound: number }>(source, hash, rulesVersion);
    if (row?.lowerBound === UNWINNABLE)
      return { moves: null, route: null, lowerBound: null, optimal: false, winnable: false };
    return row && { ...row, moves: row.route.length, optimal: row.route.length === row.lowerBound, winnable: true };
  }

  /** Whether a medal may go by what is stored: it is proven, or the default search has had its turn. */
  isSettled({ hash, rulesVersion }: ParKey): boolean {
    const source = `
      SELECT 1 FROM pars WHERE level_hash = ? AND rules_version = ? AND (is_searched OR lower_bound IN (?, length(route)))`;
    return this.sql.get(source, hash, rulesVersion, UNWINNABLE) !== undefined;
  }

  /** Keeps the shorter route and the higher bound, so that another search can only improve on what is known. */
  improve(
    key: ParKey,
    { route, lowerBound }: { route: string | null; lowerBound: number | null },
    { isSearched = false } = {},
  ): SearchResult | undefined {
    // A search that found no route still counts, where another has found one.
    if (route === null && lowerBound !== null) route = this.get(key)?.route ?? null;
    if (route === null && lowerBound !== null) return this.get(key);
    this.sql.run(
      `INSERT INTO pars (level_hash, rules_version, lower_bound, route, is_searched) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET
         is_searched = max(is_searched, excluded.is_searched),
         lower_bound = max(lower_bound, excluded.lower_bound),
         route = iif(length(excluded.route) < length(route), excluded.route, route)`,
      key.hash,
      key.rulesVersion,
      lowerBound ?? UNWINNABLE,
      route ?? '',
      Number(isSearched),
    );
    return this.get(key);
  }
}
