import type { GameId, Setup } from '../../games/core/game';
import type { SuspendedRun } from '../ipc/replies';
import type { Opponent } from '../ipc/schemas';
import type { Player } from './players';
import type { Sql } from './sql';

/** Runs that were left before their end, to be continued. */
export class SuspendedRuns {
  constructor(private readonly sql: Sql) {}

  /** Returns whether the run is new here. A late checkpoint of a run that has been saved is ignored. */
  put(player: Player, { recording: { id, setup, inputs }, title, opponent }: SuspendedRun): boolean {
    if (this.sql.count('runs WHERE id = ?', id) > 0) return false;
    if (this.sql.run('UPDATE suspended SET inputs = ? WHERE id = ?', inputs, id)) return false;
    const insert = 'INSERT INTO suspended VALUES (?, ?, ?, ?, ?, ?, ?)';
    const against = opponent ? JSON.stringify(opponent) : null;
    return this.sql.run(insert, id, player.id, setup.game, title, JSON.stringify(setup), against, inputs);
  }

  has(player: Player | undefined, game: GameId): boolean {
    return this.sql.count('suspended WHERE player_id = ? AND game = ?', player?.id ?? null, game) > 0;
  }

  /** Newest first. */
  of(player: Player | undefined, game: GameId): SuspendedRun[] {
    return this.sql
      .all<{ id: string; title: string; setup: string; opponent: string | null; inputs: Uint8Array }>(
        'SELECT * FROM suspended WHERE player_id = ? AND game = ? ORDER BY rowid DESC',
        player?.id ?? null,
        game,
      )
      .map(({ id, title, setup, opponent, inputs }) => ({
        title,
        opponent: opponent === null ? undefined : (JSON.parse(opponent) as Opponent),
        recording: { id, setup: JSON.parse(setup) as Setup, inputs: new Uint8Array(inputs) },
      }));
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM suspended WHERE id = ?', id);
  }
}
