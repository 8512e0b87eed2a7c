import type { GameId, Setup } from '../../games/core/game';
import type { SuspendedRun } from '../ipc/replies';
import type { Player } from './players';
import type { Sql } from './sql';

/** Runs that were left before their end, to be continued. */
export class SuspendedRuns {
  constructor(private readonly sql: Sql) {}

  /** Returns whether the run is new here. A late checkpoint of a run that has been saved is ignored. */
  put(player: Player, { recording: { id, setup, inputs }, title }: SuspendedRun): boolean {
    if (this.sql.count('runs WHERE id = ?', id) > 0) return false;
    if (this.sql.run('UPDATE suspended SET inputs = ? WHERE id = ?', inputs, id)) return false;
    const insert = 'INSERT INTO suspended VALUES (?, ?, ?, ?, ?, ?)';
    return this.sql.run(insert, id, player.id, setup.game, title, JSON.stringify(setup), inputs);
  }

  has(player: Player | undefined, game: GameId): boolean {
    return this.sql.count('suspended WHERE player_id = ? AND game = ?', player?.id ?? null, game) > 0;
  }

  /** Newest first. */
  of(player: Player | undefined, game: GameId): SuspendedRun[] {
    return this.sql
      .all<{ id: string; title: string; setup: string; inputs: Uint8Array }>(
        'SELECT * FROM suspended WHERE player_id = ? AND game = ? ORDER BY rowid DESC',
        player?.id ?? null,
        game,
      )
      .map(({ id, title, setup, inputs }) => ({
        title,
        recording: { id, setup: JSON.parse(setup) as Setup, inputs: new Uint8Array(inputs) },
      }));
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM suspended WHERE id = ?', id);
  }
}
