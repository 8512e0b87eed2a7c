import type { GameId, Outcome, Settings, Setup } from '../../../games/core/game';
import type { Run } from '../../../games/core/run';
import { rulesFor } from '../../../games/core/registry';
import type { RequestOf } from '../../contract/contract';
import type { BoardInfo, Headline, ListedBoard, SavedRun, ScoreRow } from '../../contract/replies';
import { sha256 } from '../../system/sha256';
import type { Levels } from './levels';
import type { Player, Players } from './players';
import { inOrder } from '../../formats/run-identity';
import type { Sql } from '../sql';

const TOP = 10;
export const BOARD_COLUMNS = `boards.id, boards.game, boards.rules_version AS rulesVersion, boards.settings, boards.key, coalesce(title, '') AS title, superseded`;
const BEST_COLUMNS = 'board_id, player_id, run_id, first, second, played_at, game, keyed, ranked_runs';
const BESTS = `
  SELECT run_id AS runId, name AS player, outcome, bests.played_at AS playedAt, first, second
  FROM bests JOIN runs ON runs.id = run_id JOIN players ON players.id = bests.player_id
  WHERE bests.board_id = ?`;
const BEST_RUN = 'SELECT run_id FROM bests WHERE board_id = boards.id ORDER BY first, second, played_at LIMIT 1';
const GUESTS_RUN = `
  SELECT id FROM runs INDEXED BY runs_on_board
  WHERE board_id = boards.id AND player_id IS NULL AND ranked_score IS NOT NULL LIMIT 1`;
/** Takes a game, and whether guests count. */
const SCORED = `boards.game = ? AND (EXISTS (${BEST_RUN}) OR (? AND EXISTS (${GUESTS_RUN})))`;
const LISTED = `
  SELECT ${BOARD_COLUMNS}, coalesce((${BEST_RUN}), (${GUESTS_RUN})) AS runId,
    (SELECT name FROM players WHERE id = (SELECT player_id FROM bests WHERE run_id = (${BEST_RUN}))) AS champion
  FROM boards LEFT JOIN levels ON hash = level_hash`;

export type BoardRow = Omit<BoardInfo, 'settings' | 'superseded'> & { settings: string; superseded: number | null };
type ListedRow = BoardRow & Pick<ListedBoard, 'runId' | 'champion'>;
type BestRow = Omit<ScoreRow, 'rank' | 'outcome'> & { outcome: string; first: number; second: number };

/** The boards that the runs on one level go to. */
export interface LevelBoards {
  /** The level's own board, whose id therefore names the level. */
  readonly id: string;
  /** The board of all random keys, where the level is one key among many. */
  readonly random?: { readonly id: string; readonly key: string };
}

export function toBoard({ id, game, rulesVersion, key, title, settings, superseded }: BoardRow): BoardInfo {
  return {
    id,
    game,
    rulesVersion,
    key,
    title,
    settings: JSON.parse(settings) as Settings,
    superseded: superseded === 1,
  };
}

function toListed(row: ListedRow): ListedBoard {
  return { ...toBoard(row), runId: row.runId, champion: row.champion };
}

function toScoreRow({ runId, player, playedAt, outcome }: BestRow, rank: number): ScoreRow {
  return { runId, player, playedAt, rank, outcome: JSON.parse(outcome) as Outcome };
}

export function isRanked(outcome: Outcome): outcome is Outcome & { rank: NonNullable<Outcome['rank']> } {
  return outcome.rank !== null && !outcome.assisted;
}

/** The high scores. Each player's best is kept up to date as runs arrive, so a board opens at once however many. */
export class Boards {
  constructor(
    private readonly sql: Sql,
    private readonly levels: Levels,
    private readonly players: Players,
  ) {}

  idOf(setup: Setup): string {
    const { settings, key } = rulesFor(setup).board(setup);
    const level = setup.level === null ? null : sha256(setup.level);
    return sha256(JSON.stringify([setup.game, setup.rulesVersion, inOrder(settings), key, level])).slice(0, 32);
  }

  levelOf(setup: Setup): LevelBoards {
    const id = this.idOf({ ...setup, keyChosen: setup.key !== '' });
    const random = this.idOf({ ...setup, keyChosen: false });
    return random === id ? { id } : { id, random: { id: random, key: setup.key } };
  }

  /** Returns the id of the run's board, which is created if need be. */
  ensure({ setup, title, playedAt, origin }: Pick<Run, 'setup' | 'title' | 'playedAt' | 'origin'>): string {
    const id = this.idOf(setup);
    const { settings, key } = rulesFor(setup).board(setup);
    this.sql.run(
      `INSERT INTO boards (id, game, rules_version, settings, level_hash, key, played_at) VALUES (?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET played_at = max(played_at, excluded.played_at)`,
      id,
      setup.game,
      setup.rulesVersion,
      JSON.stringify(settings),
      setup.level === null ? null : this.levels.put(setup.level, title),
      key,
      origin === 'own' ? playedAt : 0,
    );
    return id;
  }

  /** Makes the run its player's best, if it is ranked and beats the one before. A tie goes to the earlier run. */
  enter(boardId: string, player: Player, { id, setup, outcome, playedAt }: Run): void {
    if (!isRanked(outcome)) return;
    this.sql.run(
      `INSERT INTO bests (${BEST_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)
       ON CONFLICT (board_id, player_id) DO UPDATE
       SET run_id = excluded.run_id, first = excluded.first, second = excluded.second, played_at = excluded.played_at
       WHERE (excluded.first, excluded.second, excluded.played_at) < (first, second, played_at)`,
      boardId,
      player.id,
      id,
      ...outcome.rank,
      playedAt,
      setup.game,
      Number(rulesFor(setup).board(setup).key !== null),
    );
    const count = 'UPDATE bests SET ranked_runs = ranked_runs + 1 WHERE board_id = ? AND player_id = ?';
    this.sql.run(count, boardId, player.id);
  }

  /** Fills an empty table of bests from the runs. */
  recountBests(): void {
    const order = `outcome ->> '$.rank[0]', outcome ->> '$.rank[1]', runs.played_at`;
    this.sql.run(`
      INSERT OR IGNORE INTO bests (${BEST_COLUMNS})
      SELECT board_id, player_id, runs.id, ${order}, runs.game, boards.key NOT NULL,
        count(*) OVER (PARTITION BY board_id, player_id)
      FROM runs JOIN boards ON boards.id = board_id WHERE player_id NOT NULL AND ranked_score NOT NULL
      ORDER BY ${order}, runs.rowid`);
  }

  /** A page of the boards that have a score, the last played first. Those that only guests have played come last. */
  list({ game, guests, offset, limit }: RequestOf<'scores.boards'>): ListedBoard[] {
    const source = `
      ${LISTED} WHERE boards.rowid IN (
        SELECT rowid FROM boards WHERE ${SCORED} ORDER BY played_at DESC, rowid DESC LIMIT ? OFFSET ?)
      ORDER BY played_at DESC, boards.rowid DESC`;
    return this.sql.all<ListedRow>(source, game, Number(guests), limit, offset).map(toListed);
  }

  /** All that `list` gives, in its order, with only what their names are made of. */
  all({ game, guests }: RequestOf<'scores.allBoards'>): BoardInfo[] {
    const source = `
      SELECT ${BOARD_COLUMNS} FROM boards LEFT JOIN levels ON hash = level_hash
      WHERE ${SCORED} ORDER BY played_at DESC, boards.rowid DESC`;
    return this.sql.all<BoardRow>(source, game, Number(guests)).map(toBoard);
  }

  /** Null too for one that has no score. */
  find(id: string): ListedBoard | null {
    const row = this.sql.get<ListedRow>(`${LISTED} WHERE boards.id = ? AND runId IS NOT NULL`, id);
    return row ? toListed(row) : null;
  }

  /**
   * Each guest's best, with the rank that it would have among the players, whose ranks do not change. The board of
   * one key also has the guests who drew that key at random.
   */
  guestRows(boardId: string): ScoreRow[] {
    const columns = `runs.id AS runId, guest_name AS player, outcome, runs.played_at AS playedAt,
      outcome ->> '$.rank[0]' AS first, outcome ->> '$.rank[1]' AS second`;
    const ofGuests = 'player_id IS NULL AND ranked_score IS NOT NULL';
    const source = `
      SELECT * FROM (
        SELECT *, row_number() OVER (PARTITION BY player ORDER BY first, second, playedAt) AS attempt FROM (
          SELECT ${columns} FROM runs INDEXED BY runs_on_board WHERE board_id = ? AND ${ofGuests}
          UNION ALL SELECT ${columns} FROM boards AS ours
          CROSS JOIN runs INDEXED BY ranked_runs_by_key ON runs.key = ours.key JOIN boards AS theirs ON theirs.id = board_id
          WHERE ours.id = ? AND ${ofGuests} AND theirs.key IS NULL
            AND (theirs.game, theirs.rules_version, theirs.settings) = (ours.game, ours.rules_version, ours.settings)))
      WHERE attempt = 1 ORDER BY first, second, playedAt LIMIT ${TOP}`;
    const ahead = 'bests WHERE board_id = ? AND (first, second, played_at) <= (?, ?, ?)';
    return this.sql
      .all<BestRow>(source, boardId, boardId)
      .map((row) => toScoreRow(row, 1 + this.sql.count(ahead, boardId, row.first, row.second, row.playedAt)));
  }

  /** A level has one board for each version of the rules that it was played under. */
  onLevel(levelHash: string): { id: string; rulesVersion: number }[] {
    return this.sql.all('SELECT id, rules_version AS rulesVersion FROM boards WHERE level_hash = ?', levelHash);
  }

  rows(boardId: string, player: Player | undefined): ScoreRow[] {
    const top = this.sql
      .all<BestRow>(`${BESTS} ORDER BY first, second, bests.played_at LIMIT ${TOP}`, boardId)
      .map((row, index) => toScoreRow(row, index + 1));
    const own = this.bestOn(boardId, player);
    return own && !top.some((row) => row.runId === own.runId) ? [...top, own] : top;
  }

  bestOn(boardId: string, player: Player | undefined): ScoreRow | undefined {
    if (!player) return undefined;
    const row = this.sql.get<BestRow>(`${BESTS} AND bests.player_id = ?`, boardId, player.id);
    return row && toScoreRow(row, this.rankAmongOthers(boardId, player, [row.first, row.second], row.playedAt));
  }

  placeOf(run: Run): SavedRun {
    const boardId = this.idOf(run.setup);
    const player = run.origin === 'own' ? this.players.find(run.player) : undefined;
    const best = this.bestOn(boardId, player);
    const standing = { run, boardId, isBest: best?.runId === run.id, best: best?.outcome ?? null };
    if (!player || !best || !isRanked(run.outcome)) return { ...standing, place: null, ownPlace: null };
    const own = 'runs INDEXED BY runs_on_board WHERE board_id = ? AND player_id = ? AND ranked_score IS NOT NULL';
    const ahead = `${own} AND (outcome ->> '$.rank[0]', outcome ->> '$.rank[1]', played_at) < (?, ?, ?)`;
    return {
      ...standing,
      place: { rank: best.rank, total: this.sql.count('bests WHERE board_id = ?', boardId) },
      ownPlace: {
        rank: 1 + this.sql.count(ahead, boardId, player.id, ...run.outcome.rank, run.playedAt),
        total: this.sql.count(own, boardId, player.id),
      },
    };
  }

  /** The player's latest best in a game. Random keys come first, because they are what anyone can compare. */
  headline(game: GameId, player: Player | undefined): Headline['best'] {
    const row = this.sql.get<BoardRow & { score: number }>(
      `SELECT ${BOARD_COLUMNS}, ranked_score AS score
       FROM bests JOIN boards ON boards.id = bests.board_id JOIN runs ON runs.id = run_id
       LEFT JOIN levels ON hash = level_hash
       WHERE bests.game = ? AND bests.player_id = ? ORDER BY keyed, bests.played_at DESC LIMIT 1`,
      game,
      player?.id ?? null,
    );
    return row ? { score: row.score, board: toBoard(row) } : null;
  }

  private rankAmongOthers(boardId: string, player: Player, rank: readonly [number, number], playedAt: number): number {
    const ahead = 'bests WHERE board_id = ? AND player_id <> ? AND (first, second, played_at) < (?, ?, ?)';
    return 1 + this.sql.count(ahead, boardId, player.id, ...rank, playedAt);
  }
}
