import { dailyKey } from '../../../games/core/challenges/challenges';
import { type GameId, type Outcome, type RevisionId, TICKS_PER_SECOND } from '../../../games/core/game';
import { perGame } from '../../../games/core/registry';
import { dayBefore, localDay } from '../../../games/text/local-day';
import type { Sql } from '../sql';
import type { HistoryPage, Profile } from '../../contract/replies';
import { BOARD_COLUMNS, type BoardRow, toBoard } from './boards';
import type { Player } from './players';

const PAGE_SIZE = 20;
const PROGRESS_LENGTH = 100;
/** A level that a key made may be a board of its own, so a keen player has thousands. */
const MOST_BOARDS = 200;

type Row = BoardRow & { runId: string; player: string; outcome: string; playedAt: number; isBest: number };

/** What a player's runs add up to. Each question is answered from an index. */
export class History {
  constructor(private readonly sql: Sql) {}

  /** Newest first. Guests are the players of imported replays. */
  page(whose: Player | 'guests' | undefined, page: number): HistoryPage {
    if (!whose) return { rows: [], total: 0, pageSize: PAGE_SIZE };
    const playerId = whose === 'guests' ? null : whose.id;
    const found = this.sql.all<Row>(
      `SELECT ${BOARD_COLUMNS}, runs.id AS runId, coalesce(name, guest_name) AS player, outcome,
         runs.played_at AS playedAt, EXISTS (SELECT 1 FROM bests WHERE run_id = runs.id) AS isBest
       FROM runs JOIN boards ON boards.id = board_id
       LEFT JOIN levels ON hash = level_hash LEFT JOIN players ON players.id = player_id
       WHERE runs.rowid IN (
         SELECT rowid FROM runs WHERE player_id IS ? ORDER BY played_at DESC, rowid DESC LIMIT ${PAGE_SIZE} OFFSET ?
       )
       ORDER BY runs.played_at DESC, runs.rowid DESC`,
      playerId,
      page * PAGE_SIZE,
    );
    const rows = found.map((row) => ({
      runId: row.runId,
      player: row.player,
      playedAt: row.playedAt,
      board: toBoard(row),
      outcome: JSON.parse(row.outcome) as Outcome,
      isBest: row.isBest === 1,
    }));
    return { rows, total: this.sql.count('runs WHERE player_id IS ?', playerId), pageSize: PAGE_SIZE };
  }

  profile(player: Player | undefined): Profile {
    const playerId = player?.id ?? null;
    const totals = 'SELECT count(*) AS runs, total(ticks) AS ticks FROM runs WHERE player_id = ? AND game = ?';
    const mostPlayed = `
      SELECT ${BOARD_COLUMNS} FROM bests JOIN boards ON boards.id = board_id LEFT JOIN levels ON hash = level_hash
      WHERE player_id = ? ORDER BY ranked_runs DESC, bests.played_at DESC LIMIT ${MOST_BOARDS}`;
    return {
      games: perGame((game) => this.sql.get<{ runs: number; ticks: number }>(totals, playerId, game)!),
      boards: this.sql.all<BoardRow>(mostPlayed, playerId).map(toBoard),
    };
  }

  /** The latest ranked scores, oldest first. */
  progress(player: Player | undefined, boardId: string): number[] {
    const source = `
      SELECT ranked_score AS score FROM runs INDEXED BY runs_on_board
      WHERE board_id = ? AND player_id = ? AND ranked_score IS NOT NULL ORDER BY played_at DESC LIMIT ${PROGRESS_LENGTH}`;
    return this.sql
      .all<{ score: number }>(source, boardId, player?.id ?? null)
      .map(({ score }) => score)
      .toReversed();
  }

  /** A streak that reached yesterday still stands, since there is time left today. */
  streak(player: Player | undefined, today: string): number {
    if (!player) return 0;
    let days = Number(this.gamesTaken(player, today).length > 0);
    for (let day = dayBefore(today); this.gamesTaken(player, day).length > 0; day = dayBefore(day)) days++;
    return days;
  }

  /** For each day, the games that counted for the streak. */
  dailies(player: Player | undefined, days: readonly string[]): GameId[][] {
    return days.map((day) => (player ? this.gamesTaken(player, day) : []));
  }

  hasRankedRun(player: Player, game: GameId, key: string): boolean {
    // The unary plus makes SQLite use the index on the key.
    const runs = 'SELECT 1 FROM runs WHERE player_id = ? AND key = ? AND ranked_score IS NOT NULL AND +game = ?';
    return this.sql.get(runs, player.id, key, game) !== undefined;
  }

  /** A win is a ranked run whose stats have `won: 1`. One with no `rank` among its settings is at rank 1. */
  bestWin(player: Player | undefined, { game, rulesVersion }: RevisionId): number {
    const source = `
      SELECT max(coalesce(boards.settings ->> 'rank', 1)) AS rank FROM runs JOIN boards ON boards.id = board_id
      WHERE player_id = ? AND runs.game = ? AND rules_version = ? AND ranked_score IS NOT NULL
        AND iif(json_valid(outcome), outcome ->> '$.stats.won', 0) = 1`;
    return (player && this.sql.get<{ rank: number | null }>(source, player.id, game, rulesVersion)?.rank) ?? 0;
  }

  /** A challenge counts for its day if it was begun or ended then. */
  private gamesTaken(player: Player, day: string): GameId[] {
    const source = `
      SELECT game, played_at AS ended, coalesce(began_at, played_at - ticks * 1000 / ${TICKS_PER_SECOND}) AS began
      FROM runs WHERE player_id = ? AND key = ? AND ranked_score IS NOT NULL`;
    const runs = this.sql
      .all<{ game: GameId; ended: number; began: number }>(source, player.id, dailyKey(day))
      .filter(({ ended, began }) => localDay(ended) === day || localDay(began) === day);
    return [...new Set(runs.map(({ game }) => game))];
  }
}
