import { sha256 } from '../../system/sha256';
import type { Sql } from '../sql';

export interface StoredLevel {
  readonly title: string;
  readonly superseded: boolean;
  readonly text: string;
}

/** Levels never change, and are stored by hash. Only the title that their board shows does. */
export class Levels {
  /** A game sets this to enforce the titles of its built-in levels. */
  vetTitle: (hash: string, claimed: string) => string = (_hash, claimed) => claimed;

  constructor(private readonly sql: Sql) {}

  /** A level whose text is damaged is not found. */
  find(hash: string): StoredLevel | undefined {
    const source = 'SELECT title, superseded, text FROM levels WHERE hash = ?';
    const row = this.sql.get<{ title: string; superseded: number; text: string }>(source, hash);
    return row && sha256(row.text) === hash ? { ...row, superseded: row.superseded === 1 } : undefined;
  }

  /** Works also for a level whose text is damaged. */
  titleOf(hash: string): string {
    return this.sql.get<{ title: string }>('SELECT title FROM levels WHERE hash = ?', hash)?.title ?? '';
  }

  /** Returns the level's hash. A level that is already there keeps its title, and is mended if damaged. */
  put(text: string, title: string): string {
    const hash = sha256(text);
    this.sql.run(
      `INSERT INTO levels (hash, title, text) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET text = excluded.text WHERE text <> excluded.text`,
      hash,
      this.vetTitle(hash, title),
      text,
    );
    return hash;
  }

  setTitle(hash: string, title: string): void {
    this.sql.run(
      'UPDATE levels SET title = ?, superseded = 0 WHERE hash = ? AND (title <> ? OR superseded)',
      title,
      hash,
      title,
    );
  }

  markSuperseded(hash: string): void {
    this.sql.run('UPDATE levels SET superseded = 1 WHERE hash = ?', hash);
  }
}
