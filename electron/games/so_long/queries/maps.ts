import { randomUUID } from 'node:crypto';
import { Problem } from '../../../../games/core/problem';
import type { Finding } from '../../../../games/so_long/tools/ber/ber';
import { sha256 } from '../../../sha256';
import type { Levels } from '../../../queries/levels';
import type { Sql } from '../../../database/sql';

const MAX_NAME_LENGTH = 80;
const SELECT = 'SELECT id, name, source, notes, hash, text FROM maps JOIN levels ON hash = level_hash';

export interface MapContent {
  /** The cleaned rows, joined by line feeds. */
  readonly text: string;
  readonly source: string | null;
  readonly notes: readonly Finding[];
}

export interface StoredMap extends MapContent {
  readonly id: string;
  readonly name: string;
  readonly hash: string;
}

type Row = Omit<StoredMap, 'notes'> & { readonly notes: string };

function fromRow(row: Row): StoredMap {
  return { ...row, notes: JSON.parse(row.notes) as Finding[] };
}

/** Returns the name, trimmed. */
export function checkMapName(text: string): string {
  const name = text.trim();
  if (name === '' || [...name].length > MAX_NAME_LENGTH || /\p{Cc}/u.test(name)) throw new Problem('map-name');
  return name;
}

/** The player's own maps. */
export class Maps {
  constructor(
    private readonly sql: Sql,
    private readonly levels: Levels,
  ) {}

  /** Newest first. */
  all(): StoredMap[] {
    return this.sql.all<Row>(`${SELECT} ORDER BY maps.rowid DESC`).map(fromRow);
  }

  require(id: string): StoredMap {
    const row = this.sql.get<Row>(`${SELECT} WHERE id = ?`, id);
    if (!row) throw new Problem('no-such-map');
    return fromRow(row);
  }

  withText(text: string): StoredMap | undefined {
    const row = this.sql.get<Row>(`${SELECT} WHERE hash = ?`, sha256(text));
    return row && fromRow(row);
  }

  add(wantedName: string, { text, source, notes }: MapContent): StoredMap {
    const id = randomUUID();
    const name = this.freeName(wantedName);
    this.sql.transaction(() => {
      const hash = this.levels.put(text, name);
      this.levels.setTitle(hash, name);
      this.sql.run('INSERT INTO maps VALUES (?, ?, ?, ?, ?)', id, name, hash, source, JSON.stringify(notes));
    });
    return this.require(id);
  }

  /** Points an entry at new content. The earlier level stays, with its scores. */
  update(id: string, { text, source, notes }: MapContent): StoredMap {
    const earlier = this.require(id);
    this.sql.transaction(() => {
      const hash = this.levels.put(text, earlier.name);
      this.levels.markSuperseded(earlier.hash);
      this.levels.setTitle(hash, earlier.name);
      const change = 'UPDATE maps SET level_hash = ?, source = ?, notes = ? WHERE id = ?';
      this.sql.run(change, hash, source, JSON.stringify(notes), id);
    });
    return this.require(id);
  }

  rename(id: string, to: string): void {
    const name = checkMapName(to);
    this.sql.transaction(() => {
      this.levels.setTitle(this.require(id).hash, name);
      this.sql.run('UPDATE maps SET name = ? WHERE id = ?', name, id);
    });
  }

  remove(id: string): void {
    if (!this.sql.run('DELETE FROM maps WHERE id = ?', id)) throw new Problem('no-such-map');
  }

  /** Half of all students' files are called `map.ber`, so a second one gets a number. */
  private freeName(wanted: string): string {
    const stem = [...wanted].slice(0, MAX_NAME_LENGTH).join('');
    let name = stem;
    for (let copy = 2; this.sql.count('maps WHERE name = ?', name) > 0; copy++) name = `${stem} (${copy})`;
    return name;
  }
}
