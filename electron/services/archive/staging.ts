import Sqlite from 'better-sqlite3';
import { deserialize, serialize } from 'node:v8';
import { Problem } from '../../../games/core/problem';
import { Sql } from '../../storage/sql';
import { type ArchivedLevel, archiveItems } from '../../formats/archive';
import { parseJson } from '../../formats/json';

const SCHEMA = `
  PRAGMA journal_mode = OFF;
  CREATE TABLE levels (place INTEGER PRIMARY KEY, value BLOB);
  CREATE TABLE items (shelf TEXT, id TEXT, value BLOB);
  CREATE INDEX items_in_order ON items (shelf);
  CREATE INDEX items_by_id ON items (shelf, id) WHERE id NOT NULL;
  BEGIN`;

interface Row {
  readonly position: number;
  readonly value: Uint8Array;
}

function levelIn(json: string): ArchivedLevel | undefined {
  try {
    return archiveItems.levels.parse(parseJson(json));
  } catch {
    return undefined;
  }
}

/** Where an archive's items wait, on the disk. SQLite deletes a database that has no name, even after a crash. */
export class Staging {
  private readonly sql = new Sql(new Sqlite('').exec(SCHEMA));
  private latest: ArchivedLevel | undefined;

  /** A malformed level is dropped, and so are the items that use it. */
  addLevel(json: string): void {
    const level = levelIn(json);
    if (level) this.sql.run('INSERT OR IGNORE INTO levels VALUES (?, ?)', level.place, serialize(level));
  }

  textAt(place: number): string {
    if (this.latest?.place !== place) {
      const row = this.sql.get<Row>('SELECT value FROM levels WHERE place = ?', place);
      if (!row) throw new Problem('file-altered');
      this.latest = deserialize(row.value) as ArchivedLevel;
    }
    return this.latest.text;
  }

  levels(): Iterable<ArchivedLevel> {
    return this.rows('SELECT place AS position, value FROM levels WHERE place > ? ORDER BY place LIMIT 1');
  }

  countLevels(): number {
    return this.sql.count('levels');
  }

  add(shelf: string, item: unknown, id: string | null = null): void {
    this.sql.run('INSERT INTO items VALUES (?, ?, ?)', shelf, id, serialize(item));
  }

  find(shelf: string, id: string): unknown {
    const row = this.sql.get<Row>('SELECT value FROM items WHERE shelf = ? AND id = ?', shelf, id);
    return row && deserialize(row.value);
  }

  /** In the order in which they were added. It can be gone through more than once. */
  items<Item>(shelf: string): Iterable<Item> {
    const source = 'SELECT rowid AS position, value FROM items WHERE shelf = ? AND rowid > ? ORDER BY rowid LIMIT 1';
    return this.rows(source, shelf);
  }

  close(): void {
    this.sql.connection.close();
  }

  private rows<Item>(source: string, ...values: string[]): Iterable<Item> {
    const after = (position: number): Row | undefined => this.sql.get<Row>(source, ...values, position);
    return {
      *[Symbol.iterator]() {
        for (let row = after(-1); row; row = after(row.position)) yield deserialize(row.value) as Item;
      },
    };
  }
}
