import { Problem } from '../../../../games/core/problem';
import { type Legend, parseLegend } from '../../../../games/so_long/ber/legend';
import { spellLegend } from '../../../../games/so_long/ber/letters';
import type { Sql } from '../../../storage/sql';

export interface StoredFolder {
  readonly id: string;
  readonly name: string;
  /** Null for one that came in an archive. */
  readonly path: string | null;
  readonly legend: Legend;
}

type Row = Omit<StoredFolder, 'legend'> & { readonly legend: string };

const SELECT = 'SELECT id, name, path, legend FROM map_folders';

function fromRow(row: Row): StoredFolder {
  return { ...row, legend: parseLegend(row.legend).legend };
}

export class Folders {
  constructor(private readonly sql: Sql) {}

  /** Newest first. */
  all(): StoredFolder[] {
    return this.sql.all<Row>(`${SELECT} ORDER BY rowid DESC`).map(fromRow);
  }

  find(id: string): StoredFolder | undefined {
    return this.sql.all<Row>(`${SELECT} WHERE id = ?`, id).map(fromRow)[0];
  }

  require(id: string): StoredFolder {
    const folder = this.find(id);
    if (!folder) throw new Problem('no-such-map');
    return folder;
  }

  /** If the folder exists already, only its legend changes. */
  put({ id, name, path, legend }: StoredFolder): void {
    const source = `
      INSERT INTO map_folders (id, name, path, legend) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET legend = excluded.legend`;
    this.sql.run(source, id, name, path, spellLegend(legend));
  }

  /** Its verdicts go with it. */
  remove(id: string): void {
    this.sql.run('DELETE FROM map_folders WHERE id = ?', id);
  }

  removeEmpty(): void {
    this.sql.run(
      `DELETE FROM map_folders WHERE id NOT IN (
        SELECT folder_id FROM maps WHERE folder_id NOT NULL UNION SELECT folder_id FROM map_files WHERE folder_id NOT NULL)`,
    );
  }
}
