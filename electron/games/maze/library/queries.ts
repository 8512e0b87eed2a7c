import type { Queries } from '../../../storage/queries/queries';
import { sha256 } from '../../../system/sha256';
import type { ContestMaze, ContestPage } from './channels';

const PAGE_SIZE = 18;
const MAZES = 'contest_mazes JOIN levels ON hash = level_hash';
const COLUMNS = 'hash AS id, name, text AS level';

export function allContestMazes({ sql }: Queries): ContestMaze[] {
  return sql.all(`SELECT ${COLUMNS} FROM ${MAZES} ORDER BY contest_mazes.rowid`);
}

export function contestNames({ sql }: Queries): Pick<ContestMaze, 'id' | 'name'>[] {
  return sql.all('SELECT level_hash AS id, name FROM contest_mazes ORDER BY rowid');
}

/** A page past the end is the last one, as after removing its only maze. */
export function contestPage({ sql }: Queries, search: string, wanted: number): ContestPage {
  const matching = `${MAZES} WHERE instr(folded_name, ?)`;
  const folded = search.trim().toLowerCase();
  const pages = Math.ceil(sql.count(matching, folded) / PAGE_SIZE);
  const page = Math.max(0, Math.min(wanted, pages - 1));
  const source = `SELECT ${COLUMNS} FROM ${matching} ORDER BY folded_name, hash LIMIT ? OFFSET ?`;
  const rows = sql.all<ContestMaze>(source, folded, PAGE_SIZE, page * PAGE_SIZE);
  // The start-up check has already reported any damaged level.
  return { mazes: rows.filter(({ id, level }) => sha256(level) === id), page, pages };
}

/** One maze is kept once, under its first name, however its files spell it. */
export function addContestMaze(
  { sql, levels }: Queries,
  name: string,
  level: string,
): { maze: ContestMaze; isNew: boolean } {
  const id = levels.put(level, name);
  const insert = 'INSERT OR IGNORE INTO contest_mazes (level_hash, name, folded_name) VALUES (?, ?, ?)';
  const isNew = sql.run(insert, id, name, name.toLowerCase());
  if (isNew) levels.setTitle(id, name);
  return { maze: sql.get(`SELECT ${COLUMNS} FROM ${MAZES} WHERE hash = ?`, id)!, isNew };
}

export function removeContestMaze({ sql }: Queries, id: string): void {
  sql.run('DELETE FROM contest_mazes WHERE level_hash = ?', id);
}
