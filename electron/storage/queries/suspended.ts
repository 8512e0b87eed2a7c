import { isDeepStrictEqual } from 'node:util';
import type { GameId, Setup } from '../../../games/core/game';
import { LogSource } from '../../../games/core/input-log';
import type { SuspendedRun } from '../../contract/replies';
import type { Opponent } from '../../contract/schemas';
import type { Player } from './players';
import type { Sql } from '../sql';

type Position = 'max(rowid) + 1' | 'min(rowid) - 1';

interface Row {
  readonly id: string;
  readonly title: string;
  readonly setup: string;
  readonly opponent: string | null;
  readonly inputs: Uint8Array;
  readonly began_at: number | null;
}

function fromRow({ id, title, setup, opponent, inputs, began_at }: Row): SuspendedRun {
  return {
    title,
    opponent: opponent === null ? undefined : (JSON.parse(opponent) as Opponent),
    beganAt: began_at ?? undefined,
    recording: { id, setup: JSON.parse(setup) as Setup, inputs: new Uint8Array(inputs) },
  };
}

/** Runs that were left before their end, to be continued. */
export class SuspendedRuns {
  constructor(private readonly sql: Sql) {}

  /** A late checkpoint of a run that has been saved is ignored. */
  put(player: Player, run: SuspendedRun): void {
    const { id, inputs } = run.recording;
    if (!this.sql.run('UPDATE suspended SET inputs = ? WHERE id = ?', inputs, id))
      this.insert(player, run, 'max(rowid) + 1');
  }

  /** Queues a run from elsewhere behind those that are here. Of two checkpoints of a run, the longer is kept. */
  adopt(player: Player, run: SuspendedRun): void {
    const { id, setup, inputs } = run.recording;
    const source = 'SELECT setup, inputs FROM suspended WHERE id = ? AND player_id = ?';
    const stored = this.sql.get<{ setup: string; inputs: Uint8Array }>(source, id, player.id);
    if (!stored) return this.insert(player, run, 'min(rowid) - 1');
    const isLonger = new LogSource(inputs).ticks > new LogSource(stored.inputs).ticks;
    if (isLonger && isDeepStrictEqual(JSON.parse(stored.setup), setup)) this.put(player, run);
  }

  /** Newest first. */
  of(player: Player | undefined, game: GameId): SuspendedRun[] {
    const source = 'SELECT * FROM suspended WHERE player_id = ? AND game = ? ORDER BY rowid DESC';
    return this.sql.all<Row>(source, player?.id ?? null, game).map(fromRow);
  }

  /** Like `of`, holding one at a time: each has its level's text. */
  *each(player: Player, game: GameId): Generator<SuspendedRun> {
    const source = 'SELECT id FROM suspended WHERE player_id = ? AND game = ? ORDER BY rowid DESC';
    for (const { id } of this.sql.all<{ id: string }>(source, player.id, game)) yield this.find(player, id)!;
  }

  find(player: Player | undefined, id: string): SuspendedRun | null {
    const row = this.sql.get<Row>('SELECT * FROM suspended WHERE player_id = ? AND id = ?', player?.id ?? null, id);
    return row ? fromRow(row) : null;
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM suspended WHERE id = ?', id);
  }

  private insert(player: Player, { recording, title, opponent, beganAt }: SuspendedRun, position: Position): void {
    const { id, setup, inputs } = recording;
    if (this.sql.count('runs WHERE id = ? AND player_id IS NOT NULL', id) > 0) return;
    const source = `
      INSERT OR IGNORE INTO suspended (rowid, id, player_id, game, title, setup, opponent, inputs, began_at)
      VALUES ((SELECT ${position} FROM suspended), ?, ?, ?, ?, ?, ?, ?, ?)`;
    const against = opponent ? JSON.stringify(opponent) : null;
    this.sql.run(source, id, player.id, setup.game, title, JSON.stringify(setup), against, inputs, beganAt ?? null);
  }
}
