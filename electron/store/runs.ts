import type { GameId, Outcome, Settings } from '../../games/core/game';
import { Problem } from '../../games/core/problem';
import { type Run, RUN_FORMAT } from '../../games/core/run';
import type { Boards } from './boards';
import type { Player, Players } from './players';
import type { Sql } from './sql';
import type { SuspendedRuns } from './suspended';

interface Row {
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
  readonly outcome: string;
  readonly inputs: Uint8Array;
}

const SELECT = `
  SELECT runs.*, game, rules_version, text, title, name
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
    title: row.title ?? '',
    outcome: JSON.parse(row.outcome) as Outcome,
  };
}

export class Runs {
  constructor(
    private readonly sql: Sql,
    private readonly players: Players,
    private readonly boards: Boards,
    private readonly suspended: SuspendedRuns,
  ) {}

  /** Returns false, and changes nothing, if a run with this id is stored already. */
  add(run: Run): boolean {
    return this.sql.transaction(() => {
      if (this.sql.count('runs WHERE id = ?', run.id) > 0) return false;
      // Someone else's run belongs to no player here, whatever name it carries.
      const player = run.origin === 'own' ? this.players.ensure(run.player) : undefined;
      const boardId = this.boards.ensure(run);
      this.sql.run(
        'INSERT INTO runs VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
        run.id,
        RUN_FORMAT,
        player?.id ?? null,
        player ? null : run.player,
        boardId,
        JSON.stringify(run.setup.settings),
        run.setup.key,
        Number(run.setup.keyChosen),
        run.playedAt,
        JSON.stringify(run.outcome),
        run.inputs,
      );
      if (player) this.boards.enter(boardId, player, run);
      this.suspended.remove(run.id);
      return true;
    });
  }

  find(id: string): Run | null {
    const row = this.sql.get<Row>(`${SELECT} WHERE runs.id = ?`, id);
    return row ? toRun(row) : null;
  }

  require(id: string): Run {
    const run = this.find(id);
    if (!run) throw new Problem('no-such-run');
    return run;
  }

  countOf(player: Player): number {
    return this.sql.count('runs WHERE player_id = ?', player.id);
  }

  countOn(boardId: string): number {
    return this.sql.count('runs WHERE board_id = ?', boardId);
  }
}
