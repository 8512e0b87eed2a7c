import type { Database as Connection } from 'better-sqlite3';
import type { Settings } from '../../../games/core/game';
import { nameProblem } from '../../../games/core/player-name';
import { definitionOf } from '../../../games/core/registry';
import { Queries } from '../queries/queries';
import { type DamagedRow, ifReadable, type Row } from './salvage-rows';

interface RunOffBoard {
  readonly board_id: string;
  readonly game: string;
  readonly settings: string;
  readonly key: string;
  readonly key_chosen: number;
  readonly played_at: number;
}

/** A lost player's runs stay theirs, under the name that the index of names still has, or else under a number. */
function replacePlayers(copy: Connection, lost: readonly DamagedRow[]): void {
  const source = 'SELECT DISTINCT player_id FROM runs WHERE player_id NOT IN (SELECT id FROM players)';
  const players = lost.filter(({ table }) => table === 'players').map(({ remains }) => remains);
  const insert = copy.prepare('INSERT OR IGNORE INTO players (id, name, folded_name) VALUES (?, ?, ?)');
  for (const { position, folded_name: name } of players) {
    if (typeof name === 'string' && !nameProblem(name)) insert.run(position, name, name);
  }
  for (const id of copy.prepare<[], number>(source).pluck().all()) insert.run(id, `player-${id}`, `player-${id}`);
}

/** A board's id is a hash of its setup, so a lost board can be rebuilt by trying each revision of the rules. */
function replaceBoards(damaged: Connection, copy: Connection): void {
  const { boards, levels } = new Queries(copy);
  const runs = 'SELECT *, max(played_at) FROM runs WHERE board_id NOT IN (SELECT id FROM boards) GROUP BY board_id';
  const levelOf = `
    SELECT level_hash FROM boards INDEXED BY boards_on_level WHERE +rowid = (SELECT rowid FROM boards WHERE id = ?)`;
  for (const run of copy.prepare<[], RunOffBoard>(runs).all()) {
    const hash = ifReadable(() => damaged.prepare<[string], string | null>(levelOf).pluck().get(run.board_id));
    const { text: level = null, title = '' } = (hash ? levels.find(hash) : undefined) ?? {};
    const { game, key } = run;
    const played = {
      game,
      key,
      level,
      settings: JSON.parse(run.settings) as Settings,
      keyChosen: run.key_chosen === 1,
    };
    const setups = ifReadable(() =>
      definitionOf(game).modes.flatMap(({ revisions }) =>
        revisions.map(({ rulesVersion }) => ({ ...played, rulesVersion })),
      ),
    );
    const setup = setups?.find((guess) => ifReadable(() => boards.idOf(guess)) === run.board_id);
    if (setup) boards.ensure({ setup, title, playedAt: run.played_at, origin: 'own' });
  }
}

/** A lost level gets an empty text: its scores stay, and importing its file again mends it. */
function replaceLevels(damaged: Connection, copy: Connection): void {
  const users = `SELECT DISTINCT "table" FROM pragma_foreign_key_check WHERE parent = 'levels'`;
  const column = (source: string): string[] => copy.prepare<[], string>(source).pluck().all();
  const hashes = column(users).flatMap((table) =>
    column(`SELECT level_hash FROM ${table} WHERE level_hash NOT NULL EXCEPT SELECT hash FROM levels`),
  );
  for (const hash of new Set(hashes)) {
    const title = ifReadable(() => damaged.prepare('SELECT title FROM levels WHERE hash = ?').pluck().get(hash));
    copy
      .prepare(`INSERT INTO levels (hash, title, text) VALUES (?, ?, '')`)
      .run(hash, typeof title === 'string' ? title : '');
  }
}

function removeOrphans(copy: Connection): DamagedRow[] {
  const source = 'SELECT DISTINCT "table", rowid FROM pragma_foreign_key_check';
  return copy
    .prepare<[], { table: string; rowid: number }>(source)
    .all()
    .map(({ table, rowid }) => {
      const remains = copy.prepare<[number], Row>(`DELETE FROM ${table} WHERE rowid = ? RETURNING *`).get(rowid);
      return { table, key: { rowid }, remains: remains ?? {} };
    });
}

/** Recreates lost rows that others refer to, where it can. Returns the rows that had to be deleted with their parent. */
export function repairLinks(damaged: Connection, copy: Connection, lost: readonly DamagedRow[]): DamagedRow[] {
  copy.exec(`
    DELETE FROM bests;
    UPDATE maps SET folder_id = NULL WHERE folder_id NOT IN (SELECT id FROM map_folders)`);
  replacePlayers(copy, lost);
  replaceBoards(damaged, copy);
  replaceLevels(damaged, copy);
  const orphans = removeOrphans(copy);
  new Queries(copy).boards.recountBests();
  return orphans;
}
