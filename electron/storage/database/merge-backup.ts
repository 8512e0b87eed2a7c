import Sqlite from 'better-sqlite3';
import type { Database as Connection } from 'better-sqlite3';
import { copyFileSync, rmSync } from 'node:fs';
import { columnsOf, tablesOf, withBackup } from './files';
import { migrate } from './migrations';

const DELETED = 'SELECT id FROM main.deleted_runs';
const KEPT = 'SELECT id FROM main.runs';
const LOST_RUNS = `SELECT id FROM backup.runs WHERE id NOT IN (${KEPT}) AND id NOT IN (${DELETED})`;

const LOST_ROUNDS = `SELECT id FROM backup.rounds WHERE id NOT IN (SELECT id FROM main.rounds) AND id NOT IN (${DELETED})`;

function finds(connection: Connection, backup: string, source: string): boolean {
  return withBackup(connection, backup, () => {
    // A backup from before schema 4 has no rounds.
    const hasRounds = connection.prepare(`SELECT 1 FROM backup.sqlite_schema WHERE name = 'rounds'`).get();
    return connection.prepare(hasRounds ? `${source} UNION ALL ${LOST_ROUNDS}` : source).get() !== undefined;
  });
}

/** Whether the backup has a run or a round that the database lacks, and that nobody deleted. */
export function lacksRuns(connection: Connection, backup: string): boolean {
  return finds(connection, backup, LOST_RUNS);
}

export function lacksRecords(connection: Connection, backup: string): boolean {
  const source = `${LOST_RUNS}
    UNION ALL SELECT id FROM backup.maps WHERE id NOT IN (SELECT id FROM main.maps)
    UNION ALL SELECT id FROM backup.players WHERE folded_name NOT IN (SELECT folded_name FROM main.players)
    UNION ALL SELECT id FROM backup.suspended AS theirs WHERE id NOT IN (${KEPT}) AND NOT EXISTS (
      SELECT 1 FROM main.suspended WHERE id = theirs.id AND length(inputs) >= length(theirs.inputs))`;
  return finds(connection, backup, source);
}

/** Fills `player_ids` with each player's id in both databases. A renamed player is found by a run that both have. */
function matchPlayers(connection: Connection): void {
  const columns = columnsOf(connection, 'players').filter((column) => column !== 'id');
  const runsOfPlayer = 'SELECT 1 FROM backup.runs WHERE player_id = players.id';
  connection.exec(`
    CREATE TEMP TABLE player_ids (there INTEGER PRIMARY KEY, here INTEGER NOT NULL);
    INSERT OR IGNORE INTO player_ids
      SELECT theirs.player_id, ours.player_id FROM backup.runs AS theirs JOIN main.runs AS ours USING (id)
      WHERE theirs.player_id IS NOT NULL;
    INSERT OR IGNORE INTO main.players (${columns.join()})
      SELECT ${columns.join()} FROM backup.players WHERE id NOT IN (SELECT there FROM player_ids)
      AND (NOT EXISTS (${runsOfPlayer}) OR EXISTS (${runsOfPlayer} AND id NOT IN (${DELETED})));
    INSERT OR IGNORE INTO player_ids
      SELECT theirs.id, ours.id FROM backup.players AS theirs JOIN main.players AS ours USING (folded_name)`);
}

/** Which of a table's rows may be copied, and what becomes of one whose key is taken. By default it is left out. */
const RULES: Readonly<Record<string, { readonly where?: string; readonly onConflict?: string }>> = {
  settings: { where: `name NOT IN ('session', 'cup', 'lineage')` },
  runs: { where: `id NOT IN (${DELETED})` },
  rounds: {
    where: `id NOT IN (${DELETED})`,
    onConflict: `
      UPDATE SET inputs = excluded.inputs, outcome = excluded.outcome
      WHERE outcome IS NULL AND length(excluded.inputs) >= length(inputs) AND excluded.inputs <> inputs`,
  },
  round_players: { where: `round_id NOT IN (${DELETED})` },
  claims: { where: `'claim ' || id NOT IN (${DELETED})` },
  suspended: {
    onConflict:
      'UPDATE SET inputs = excluded.inputs WHERE id = excluded.id AND length(excluded.inputs) > length(inputs)',
  },
  drafts: { where: 'draft NOT IN (SELECT draft FROM main.drafts)' },
  bests: {
    where: 'EXISTS (SELECT 1 FROM main.runs WHERE id = run_id AND player_id = here)',
    onConflict: `
      UPDATE SET run_id = excluded.run_id, first = excluded.first, second = excluded.second, played_at = excluded.played_at
      WHERE (excluded.first, excluded.second, excluded.played_at) < (first, second, played_at)`,
  },
};

function copyRows(connection: Connection, table: string): void {
  const { where = 'true', onConflict = 'NOTHING' } = RULES[table] ?? {};
  const columns = columnsOf(connection, table);
  const owned = 'LEFT JOIN player_ids ON there = player_id WHERE (player_id IS NULL OR here IS NOT NULL) AND';
  connection.exec(`
    INSERT INTO main.${table} (${columns.join()})
    SELECT ${columns.map((column) => (column === 'player_id' ? 'here' : column)).join()}
    FROM backup.${table} ${columns.includes('player_id') ? owned : 'WHERE'} ${where}
    ON CONFLICT DO ${onConflict}`);
}

function changesSoFar(connection: Connection): unknown {
  return connection.prepare('SELECT total_changes()').pluck().get();
}

function copyAll(connection: Connection): boolean {
  const players = connection.prepare('SELECT count(*) FROM main.players').pluck();
  const playersBefore = players.get();
  connection.pragma('defer_foreign_keys = ON');
  matchPlayers(connection);
  const changesBefore = changesSoFar(connection);
  for (const table of tablesOf(connection)) {
    if (!['players', 'bests', 'deleted_runs'].includes(table)) copyRows(connection, table);
  }
  const hasGrown = changesSoFar(connection) !== changesBefore || players.get() !== playersBefore;
  copyRows(connection, 'bests');
  connection.exec(`
    DROP TABLE player_ids;
    DELETE FROM main.suspended WHERE id IN (${KEPT} WHERE player_id IS NOT NULL);
    UPDATE main.bests SET ranked_runs = (
      SELECT count(ranked_score) FROM main.runs WHERE board_id = bests.board_id AND player_id = bests.player_id)`);
  return hasGrown;
}

/** Adds what only the backup has, apart from deleted runs and claims, and returns whether there was any. It may be of an earlier version. */
export function mergeBackup(connection: Connection, backup: string): boolean {
  const copy = `${backup}.merging`;
  try {
    copyFileSync(backup, copy);
    const upgraded = new Sqlite(copy);
    try {
      migrate(upgraded);
    } finally {
      upgraded.close();
    }
    return withBackup(connection, copy, () => connection.transaction(copyAll)(connection));
  } finally {
    // A virus scanner may still hold the copy, and Node retries only with `recursive`.
    rmSync(copy, { force: true, recursive: true, maxRetries: 6 });
  }
}
