import { Sql } from '../../../database/sql';
import { Queries } from '../../../queries/queries';
import type { Draft } from '../channels';
import { Maps } from './maps';
import { Pars } from './pars';

/** The editor's unsaved map. */
class Drafts {
  constructor(private readonly sql: Sql) {}

  get(): Draft | null {
    const row = this.sql.get<{ value: string }>("SELECT value FROM settings WHERE name = 'editor'");
    return row ? (JSON.parse(row.value) as { draft: Draft | null }).draft : null;
  }

  set(draft: Draft | null): void {
    this.sql.run("INSERT OR REPLACE INTO settings VALUES ('editor', ?)", JSON.stringify({ draft }));
  }
}

export interface SoLongQueries extends Pick<Queries, 'sql' | 'players' | 'levels' | 'boards' | 'runs'> {
  readonly maps: Maps;
  readonly pars: Pars;
  readonly drafts: Drafts;
}

export function soLongQueries({ sql, players, levels, boards, runs }: Queries): SoLongQueries {
  return {
    sql,
    players,
    levels,
    boards,
    runs,
    maps: new Maps(sql, levels),
    pars: new Pars(sql),
    drafts: new Drafts(sql),
  };
}
