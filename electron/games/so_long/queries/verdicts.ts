import { type Finding, refusedReport } from '../../../../games/so_long/ber/report';
import type { Sql } from '../../../storage/sql';
import type { Verdict } from '../shared/channels';

/** What is known of a file, short of its reports, which may be large. */
export interface JudgedFile extends Pick<Verdict, 'id' | 'name' | 'folderId' | 'grade' | 'status'> {
  readonly path: string;
  /** The file's stamp when it was read. */
  readonly stamp: string;
  /** The number of the import that read it. It is 0 for a file that an earlier release imported. */
  readonly batch: number;
  readonly faults: readonly Finding['code'][];
}

export type Reports = Pick<Verdict, 'report' | 'strict'>;

type Row = Omit<JudgedFile, 'faults'> & { readonly faults: string };

const SELECT = 'SELECT id, path, folder_id AS folderId, name, stamp, batch, status, grade, faults FROM map_files';

function fromRow(row: Row): JudgedFile {
  return { ...row, faults: row.faults.split(' ').filter(Boolean) as Finding['code'][] };
}

/** The last verdict on each file that was imported, refused ones too. */
export class Verdicts {
  constructor(private readonly sql: Sql) {}

  /** The last import first. */
  all(): JudgedFile[] {
    return this.sql.all<Row>(`${SELECT} ORDER BY batch DESC, path`).map(fromRow);
  }

  on(path: string): JudgedFile | undefined {
    return this.sql.all<Row>(`${SELECT} WHERE path = ?`, path).map(fromRow)[0];
  }

  /** A damaged report is harmless: importing the file again restores it. */
  reportsOn(path: string): Reports {
    const source = 'SELECT reports FROM map_files WHERE path = ? AND json_valid(reports)';
    const row = this.sql.get<{ reports: string }>(source, path);
    if (row) return JSON.parse(row.reports) as Reports;
    const report = refusedReport('unreadable', { cause: 'other', detail: 'EIO' });
    return { report, strict: report };
  }

  lastBatch(): number {
    return this.sql.get<{ last: number | null }>('SELECT max(batch) AS last FROM map_files')!.last ?? 0;
  }

  refusedIn(folderId: string): number {
    return this.sql.count("map_files WHERE folder_id = ? AND status = 'refused'", folderId);
  }

  put({ id, path, folderId, name, stamp, batch, status, grade, faults }: JudgedFile, reports: Reports): void {
    const values = [id, path, folderId, name, stamp, batch, status, grade, faults.join(' '), JSON.stringify(reports)];
    const insert = `
      INSERT OR REPLACE INTO map_files (id, path, folder_id, name, stamp, batch, status, grade, faults, reports)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
    this.sql.run(insert, ...values);
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM map_files WHERE id = ?', id);
  }
}
