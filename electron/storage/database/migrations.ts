import type { Database as Connection } from 'better-sqlite3';
import { fillMissingChecksums, keepChecksums } from './checksums';

/**
 * Entry N takes a database from version N to N + 1. A released entry never changes: append a new one. A new table needs
 * a unique index and a column `checksum INTEGER`. After schema 4, an entry that changes a table's columns or values
 * must set its checksums to NULL, to have them worked out again.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    preferences TEXT NOT NULL DEFAULT '{}'
  ) STRICT;

  CREATE TABLE levels (
    hash TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    superseded INTEGER NOT NULL DEFAULT 0,
    text TEXT NOT NULL
  ) STRICT;

  CREATE TABLE pars (level_hash TEXT PRIMARY KEY, lower_bound INTEGER NOT NULL, route TEXT NOT NULL) STRICT;

  CREATE TABLE maps (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    level_hash TEXT NOT NULL UNIQUE REFERENCES levels,
    source TEXT,
    notes TEXT NOT NULL
  ) STRICT;

  CREATE TABLE boards (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    settings TEXT NOT NULL,
    level_hash TEXT REFERENCES levels,
    key TEXT,
    played_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX boards_of_game ON boards (game, played_at);

  CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    guest_name TEXT,
    board_id TEXT NOT NULL REFERENCES boards,
    settings TEXT NOT NULL,
    key TEXT NOT NULL,
    key_chosen INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    game TEXT NOT NULL,
    ticks INTEGER NOT NULL,
    ranked_score INTEGER,
    outcome TEXT NOT NULL,
    inputs BLOB NOT NULL,
    CHECK ((player_id IS NULL) <> (guest_name IS NULL))
  ) STRICT;
  CREATE INDEX runs_of_player ON runs (player_id, played_at);
  CREATE INDEX runs_on_board ON runs (board_id, player_id, played_at, ranked_score);
  CREATE INDEX runs_of_game ON runs (player_id, game, ticks);
  CREATE INDEX ranked_runs_by_key ON runs (player_id, key, played_at, ticks) WHERE ranked_score IS NOT NULL;

  CREATE TABLE bests (
    board_id TEXT NOT NULL REFERENCES boards,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    run_id TEXT NOT NULL UNIQUE REFERENCES runs ON DELETE CASCADE,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    game TEXT NOT NULL,
    keyed INTEGER NOT NULL,
    ranked_runs INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (board_id, player_id)
  ) STRICT;
  CREATE INDEX bests_in_order ON bests (board_id, first, second, played_at);
  CREATE INDEX bests_of_player ON bests (player_id, game, keyed, played_at DESC);
  CREATE INDEX bests_most_played ON bests (player_id, ranked_runs, played_at);

  CREATE TABLE suspended (
    id TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    setup TEXT NOT NULL,
    opponent TEXT,
    inputs BLOB NOT NULL
  ) STRICT;
  `,
  `
  CREATE TABLE versioned_pars (
    level_hash TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    lower_bound INTEGER NOT NULL,
    route TEXT NOT NULL,
    PRIMARY KEY (level_hash, rules_version)
  ) STRICT;
  INSERT INTO versioned_pars SELECT level_hash, 1, lower_bound, route FROM pars;
  DROP TABLE pars;
  ALTER TABLE versioned_pars RENAME TO pars;
  CREATE INDEX boards_on_level ON boards (level_hash);

  CREATE TABLE deleted_runs (id TEXT PRIMARY KEY) STRICT;
  CREATE TRIGGER note_deleted_run AFTER DELETE ON runs BEGIN
    INSERT OR IGNORE INTO deleted_runs VALUES (old.id);
  END;

  ALTER TABLE runs ADD COLUMN began_at INTEGER;
  ALTER TABLE suspended ADD COLUMN began_at INTEGER;

  CREATE TABLE former_names (
    folded_name TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
  ) STRICT;

  CREATE TABLE map_folders (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    path TEXT,
    legend TEXT NOT NULL DEFAULT ''
  ) STRICT;

  CREATE TABLE map_files (
    id TEXT NOT NULL UNIQUE,
    path TEXT PRIMARY KEY,
    folder_id TEXT REFERENCES map_folders ON DELETE CASCADE,
    name TEXT NOT NULL,
    stamp TEXT NOT NULL,
    batch INTEGER NOT NULL,
    status TEXT NOT NULL,
    grade TEXT NOT NULL,
    faults TEXT NOT NULL,
    reports TEXT NOT NULL
  ) STRICT;

  CREATE TABLE own_maps (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    level_hash TEXT NOT NULL REFERENCES levels,
    source TEXT,
    notes TEXT NOT NULL,
    folder_id TEXT REFERENCES map_folders ON DELETE CASCADE,
    written TEXT,
    own_legend TEXT NOT NULL DEFAULT '',
    legend TEXT NOT NULL DEFAULT '',
    trouble TEXT
  ) STRICT;
  INSERT INTO own_maps (id, name, level_hash, source, notes) SELECT * FROM maps ORDER BY rowid;
  DROP TABLE maps;
  ALTER TABLE own_maps RENAME TO maps;
  CREATE INDEX maps_of_level ON maps (level_hash);
  CREATE INDEX maps_from_source ON maps (source);
  CREATE INDEX maps_in_folder ON maps (folder_id);

  CREATE TABLE skin_pictures (
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    png BLOB,
    refusal TEXT,
    PRIMARY KEY (owner, name)
  ) STRICT;
  CREATE TABLE skin_parts (
    owner TEXT NOT NULL,
    part TEXT NOT NULL,
    picture TEXT NOT NULL,
    PRIMARY KEY (owner, part)
  ) STRICT;
  CREATE TRIGGER undress_map AFTER DELETE ON maps BEGIN
    DELETE FROM skin_pictures WHERE owner = old.id;
    DELETE FROM skin_parts WHERE owner = old.id;
  END;
  CREATE TRIGGER undress_folder AFTER DELETE ON map_folders BEGIN
    DELETE FROM skin_pictures WHERE owner = old.id;
    DELETE FROM skin_parts WHERE owner = old.id;
  END;

  CREATE TABLE drafts (player_id INTEGER UNIQUE REFERENCES players ON DELETE CASCADE, draft TEXT NOT NULL) STRICT;
  INSERT INTO drafts
    SELECT (SELECT id FROM players WHERE id = (SELECT value ->> 'playerId' FROM settings WHERE name = 'session')), value -> 'draft'
    FROM settings WHERE name = 'editor' AND value ->> 'draft' IS NOT NULL;
  DELETE FROM settings WHERE name = 'editor';

  CREATE TABLE finds (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    find TEXT NOT NULL,
    PRIMARY KEY (player_id, find)
  ) STRICT;
  `,
  `
  CREATE TABLE contest_mazes (
    level_hash TEXT PRIMARY KEY REFERENCES levels,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL
  ) STRICT;

  CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    began_at INTEGER NOT NULL,
    left_run TEXT,
    right_run TEXT,
    terms TEXT NOT NULL,
    ended INTEGER NOT NULL,
    winner INTEGER,
    bot_inputs BLOB
  ) STRICT;
  CREATE INDEX matches_in_order ON matches (ended, began_at);

  CREATE TABLE claims (id TEXT PRIMARY KEY, level_id TEXT NOT NULL, claim TEXT NOT NULL) STRICT;
  CREATE INDEX claims_on_level ON claims (level_id);

  CREATE INDEX maps_by_name ON maps (folder_id, name);
  `,
  `
  ALTER TABLE matches ADD COLUMN deleted_player TEXT;

  DROP TRIGGER note_deleted_run;
  CREATE TRIGGER note_deleted_run AFTER DELETE ON runs BEGIN
    INSERT OR IGNORE INTO deleted_runs (id) VALUES (old.id);
  END;

  CREATE TRIGGER note_deleted_claim AFTER DELETE ON claims BEGIN
    INSERT OR IGNORE INTO deleted_runs (id) VALUES ('claim ' || old.id);
  END;

  CREATE TABLE rounds (
    id TEXT PRIMARY KEY,
    began_at INTEGER NOT NULL,
    setup TEXT NOT NULL,
    outcome TEXT,
    inputs BLOB NOT NULL,
    checksum INTEGER
  ) STRICT;
  CREATE INDEX rounds_in_order ON rounds (began_at);
  CREATE TABLE round_players (
    round_id TEXT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    checksum INTEGER,
    PRIMARY KEY (round_id, seat)
  ) STRICT;
  CREATE INDEX rounds_of_player ON round_players (player_id);
  CREATE TRIGGER note_deleted_round AFTER DELETE ON rounds BEGIN
    INSERT OR IGNORE INTO deleted_runs (id) VALUES (old.id);
  END;

  -- A cup of matches becomes a cup of rounds, with the same players and their wins.
  UPDATE settings SET value = (
    SELECT json_object('key', 'cup', 'played', 0, 'goal', max(3, coalesce(max(wins), 0) + 1),
      'seats', json_group_array(json_object('playerId', id, 'wins', wins) ORDER BY place))
    FROM (
      SELECT entrant.key AS place, players.id, (
        SELECT count(*) FROM matches JOIN runs ON runs.id = iif(winner, right_run, left_run)
        WHERE winner IS NOT NULL AND player_id = players.id
          AND matches.id IN (SELECT atom FROM json_each(settings.value, '$.matchIds'))) AS wins
      FROM json_each(settings.value, '$.playerIds') AS entrant JOIN players ON players.id = entrant.atom))
  WHERE name = 'cup' AND json_valid(value);

  DROP TRIGGER undress_map;
  CREATE TRIGGER remove_map_skin AFTER DELETE ON maps BEGIN
    DELETE FROM skin_pictures WHERE owner = old.id;
    DELETE FROM skin_parts WHERE owner = old.id;
  END;
  DROP TRIGGER undress_folder;
  CREATE TRIGGER remove_folder_skin AFTER DELETE ON map_folders BEGIN
    DELETE FROM skin_pictures WHERE owner = old.id;
    DELETE FROM skin_parts WHERE owner = old.id;
  END;

  ALTER TABLE map_folders ADD COLUMN scan TEXT;
  ALTER TABLE skin_pictures ADD COLUMN clues TEXT;
  ALTER TABLE skin_pictures ADD COLUMN is_scanned INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE skin_parts ADD COLUMN origin TEXT NOT NULL DEFAULT 'chosen';
  -- These were refused for what is read now.
  DELETE FROM skin_pictures WHERE CASE WHEN json_valid(refusal) THEN refusal ->> 'code' END IN ('not-square', 'bad-colour', 'bad-pixel');
  -- A part that wore the built-in art may have been set so by the player, so no guess may dress it.
  INSERT OR IGNORE INTO skin_parts (owner, part, picture)
    SELECT DISTINCT owner, value, '' FROM skin_pictures, json_each('["hero", "floor", "wall", "gem", "exit", "trap",
      "patrol-h", "patrol-v", "wanderer", "chaser", "ice", "key", "gate", "box", "portal"]') WHERE png NOT NULL;

  -- An unproven par was as good as the clock let it be, so it is searched again.
  ALTER TABLE pars ADD COLUMN is_searched INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE settings ADD COLUMN checksum INTEGER;
  ALTER TABLE players ADD COLUMN checksum INTEGER;
  ALTER TABLE pars ADD COLUMN checksum INTEGER;
  ALTER TABLE maps ADD COLUMN checksum INTEGER;
  ALTER TABLE boards ADD COLUMN checksum INTEGER;
  ALTER TABLE runs ADD COLUMN checksum INTEGER;
  ALTER TABLE bests ADD COLUMN checksum INTEGER;
  ALTER TABLE suspended ADD COLUMN checksum INTEGER;
  ALTER TABLE deleted_runs ADD COLUMN checksum INTEGER;
  ALTER TABLE former_names ADD COLUMN checksum INTEGER;
  ALTER TABLE map_folders ADD COLUMN checksum INTEGER;
  ALTER TABLE map_files ADD COLUMN checksum INTEGER;
  ALTER TABLE skin_pictures ADD COLUMN checksum INTEGER;
  ALTER TABLE skin_parts ADD COLUMN checksum INTEGER;
  ALTER TABLE drafts ADD COLUMN checksum INTEGER;
  ALTER TABLE finds ADD COLUMN checksum INTEGER;
  ALTER TABLE contest_mazes ADD COLUMN checksum INTEGER;
  ALTER TABLE matches ADD COLUMN checksum INTEGER;
  ALTER TABLE claims ADD COLUMN checksum INTEGER;
  `,
];

export function schemaVersion(connection: Connection): number {
  return connection.pragma('user_version', { simple: true }) as number;
}

/**
 * Makes a connection ready for writing: its schema is brought up to date, and it keeps its rows' checksums from now on.
 * Each step is a transaction, so a failed one leaves the version before it whole.
 */
export function migrate(connection: Connection, migrations = MIGRATIONS): void {
  for (let version = schemaVersion(connection); version < migrations.length; version++) {
    connection.transaction(() => {
      connection.exec(migrations[version]!);
      fillMissingChecksums(connection);
      connection.pragma(`user_version = ${version + 1}`);
    })();
  }
  if (migrations === MIGRATIONS) keepChecksums(connection);
}
