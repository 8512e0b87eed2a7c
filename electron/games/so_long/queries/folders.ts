import { Problem } from '../../../../games/core/problem';
import type { LetterClues } from '../../../../games/so_long/ber/guess-legend';
import { type Legend, parseLegend } from '../../../../games/so_long/ber/legend';
import { spellLegend } from '../../../../games/so_long/ber/letters';
import type { Sql } from '../../../storage/sql';

/** What was last seen of a folder on disk. */
export interface LastScan {
  /** The names of its `.ber` files. One that is here and has no entry was removed by the player, and stays out. */
  readonly names: readonly string[];
  readonly artStamp: string;
  readonly clues: LetterClues;
  /** The letters of its legend that the player has not set. */
  readonly guessed: readonly string[];
  readonly isMissing: boolean;
}

export interface StoredFolder {
  readonly id: string;
  readonly name: string;
  /** Null for one that came in an archive. */
  readonly path: string | null;
  readonly legend: Legend;
  readonly scan?: LastScan;
}

type Row = Omit<StoredFolder, 'legend' | 'scan'> & { readonly legend: string; readonly scan: string | null };

const SELECT = 'SELECT id, name, path, legend, scan FROM map_folders';

function fromRow({ scan, ...row }: Row): StoredFolder {
  return {
    ...row,
    legend: parseLegend(row.legend).legend,
    ...(scan !== null && { scan: JSON.parse(scan) as LastScan }),
  };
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

  put({ id, name, path, legend, scan }: StoredFolder): void {
    const source = `
      INSERT INTO map_folders (id, name, path, legend, scan) VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET (name, path, legend, scan) = (excluded.name, excluded.path, excluded.legend, excluded.scan)`;
    this.sql.run(source, id, name, path, spellLegend(legend), scan ? JSON.stringify(scan) : null);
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
