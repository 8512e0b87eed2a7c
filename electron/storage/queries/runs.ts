import type { GameId, Outcome, Settings } from '../../../games/core/game';
import { Problem } from '../../../games/core/problem';
import { type Run, RUN_FORMAT } from '../../../games/core/run';
import { sha256 } from '../../system/sha256';
import { type Boards, isRanked } from './boards';
import type { Player, Players } from './players';
import { isSamePlay, spareId } from '../../formats/run-identity';
import type { Sql } from '../sql';
import type { SuspendedRuns } from './suspended';

/** A run without its level's text, which many runs share. */
export interface LightRun {
  readonly run: Run;
  readonly levelHash: string | null;
}

interface Row {
  readonly position: number;
  readonly level_hash: string | null;
  readonly id: string;
  readonly game: GameId;
  readonly rules_version: number;
  readonly settings: string;
  readonly text: string | null;
  readonly title: string | null;
  readonly key: string;
  readonly key_chosen: number;
  readonly name: string | null;
  readonly guest_name: string | null;
  readonly played_at: number;
  readonly began_at: number | null;
  readonly outcome: string;
  readonly inputs: Uint8Array;
}

const select = (level: 'text' | 'NULL'): string => `
  SELECT runs.*, runs.rowid AS position, rules_version, level_hash, ${level} AS text, title, name
  FROM runs JOIN boards ON boards.id = board_id
  LEFT JOIN levels ON hash = level_hash LEFT JOIN players ON players.id = player_id`;

function toRun(row: Row): Run {
  return {
    id: row.id,
    setup: {
      game: row.game,
      rulesVersion: row.rules_version,
      settings: JSON.parse(row.settings) as Settings,
      level: row.text,
      key: row.key,
      keyChosen: row.key_chosen === 1,
    },
    inputs: new Uint8Array(row.inputs),
    origin: row.name === null ? 'imported' : 'own',
    player: row.name ?? row.guest_name ?? '',
    playedAt: row.played_at,
    ...(row.began_at !== null && { beganAt: row.began_at }),
    title: row.title ?? '',
    outcome: JSON.parse(row.outcome) as Outcome,
  };
}

function hasWholeLevel({ text, level_hash }: Row): boolean {
  return text === null || sha256(text) === level_hash;
}

export class Runs {
  constructor(
    private readonly sql: Sql,
    private readonly players: Players,
    private readonly boards: Boards,
    private readonly suspended: SuspendedRuns,
  ) {}

  /** Stores a run just played. Returns false, and changes nothing, if it was saved already. */
  add(run: Run): boolean {
    return this.sql.transaction(() => {
      const stored = this.holderOfId(run);
      if (stored && (stored.origin === 'own' || run.origin === 'imported')) return false;
      // A replay of this very run may have been opened before the run could be saved.
      if (stored) this.sql.run('DELETE FROM runs WHERE id = ?', run.id);
      this.insert(run);
      if (stored && !isSamePlay(stored, run)) this.adopt(stored);
      return true;
    });
  }

  /** Stores a run from a file, once. A different run under an id that is taken gets an id of its own. */
  adopt(run: Run): { readonly id: string; readonly added: boolean } {
    return this.sql.transaction(() => {
      const stored = this.holderOfId(run);
      if (stored && !isSamePlay(stored, run)) return this.adopt({ ...run, id: spareId(run) });
      return { id: run.id, added: this.add(run) };
    });
  }

  /** The stored copy of a run from a file, under its own id or the one that `adopt` gave it. */
  twinOf(run: Run): Run | null {
    const stored = this.find(run.id);
    return stored && !isSamePlay(stored, run) ? this.twinOf({ ...run, id: spareId(run) }) : stored;
  }

  /** Reads every run, holding one at a time. */
  *each(): Generator<LightRun> {
    const source = `${select('NULL')} WHERE runs.rowid > ? ORDER BY runs.rowid LIMIT 1`;
    for (let row = this.sql.get<Row>(source, 0); row; row = this.sql.get<Row>(source, row.position)) {
      yield { run: toRun(row), levelHash: row.level_hash };
    }
  }

  /** A run whose level is damaged is not found. */
  find(id: string): Run | null {
    const row = this.row(id);
    return row && hasWholeLevel(row) ? toRun(row) : null;
  }

  require(id: string): Run {
    const row = this.row(id);
    if (!row) throw new Problem('no-such-run');
    if (!hasWholeLevel(row)) throw new Problem('level-unreadable', { title: row.title ?? '' });
    return toRun(row);
  }

  countOf(player: Player): number {
    return this.sql.count('runs WHERE player_id = ?', player.id);
  }

  /** The lowest score of any finished run on a board, also of one that is not ranked. */
  lowestFinishedOn(boardId: string): { id: string; score: number } | undefined {
    const source = `
      SELECT id, min(coalesce(ranked_score, outcome ->> 'score')) AS score FROM runs
      WHERE board_id = ? AND outcome ->> 'finished' HAVING score IS NOT NULL`;
    return this.sql.get(source, boardId);
  }

  hasFinishedOn(boardId: string, player: Player | undefined): boolean {
    const source = "SELECT 1 FROM runs WHERE board_id = ? AND player_id = ? AND outcome ->> 'finished'";
    return this.sql.get(source, boardId, player?.id ?? null) !== undefined;
  }

  /** The local player who owns a run or a suspended run, if any. */
  ownerOf(id: string): Player | undefined {
    const owners = 'SELECT player_id FROM runs WHERE id = ? UNION SELECT player_id FROM suspended WHERE id = ?';
    return this.sql.get(`SELECT * FROM players WHERE id IN (${owners})`, id, id);
  }

  countOn(boardId: string): number {
    return this.sql.count('runs WHERE board_id = ?', boardId);
  }

  private row(id: string): Row | undefined {
    return this.sql.get<Row>(`${select('text')} WHERE runs.id = ?`, id);
  }

  /** The stored run with the id of `run`. If its level is damaged and `run` brings that level whole, it is mended. */
  private holderOfId({ id, setup: { level } }: Run): Run | null {
    const row = this.row(id);
    if (!row || level === null || level === row.text || sha256(level) !== row.level_hash)
      return row ? toRun(row) : null;
    this.sql.run('UPDATE levels SET text = ? WHERE hash = ?', level, row.level_hash);
    return toRun({ ...row, text: level });
  }

  private insert(run: Run): void {
    // Someone else's run belongs to no player here, whatever name it carries.
    const player = run.origin === 'own' ? this.players.ensure(run.player) : undefined;
    const boardId = this.boards.ensure(run);
    this.sql.run(
      `INSERT INTO runs (id, format, player_id, guest_name, board_id, settings, key, key_chosen, played_at, game, ticks,
         ranked_score, outcome, inputs, began_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      run.id,
      RUN_FORMAT,
      player?.id ?? null,
      player ? null : run.player,
      boardId,
      JSON.stringify(run.setup.settings),
      run.setup.key,
      Number(run.setup.keyChosen),
      run.playedAt,
      run.setup.game,
      run.outcome.ticks,
      isRanked(run.outcome) ? run.outcome.score : null,
      JSON.stringify(run.outcome),
      run.inputs,
      run.beganAt ?? this.suspended.find(player, run.id)?.beganAt ?? null,
    );
    if (!player) return;
    this.boards.enter(boardId, player, run);
    this.suspended.remove(run.id);
  }
}
