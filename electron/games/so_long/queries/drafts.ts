import { Sql } from '../../../storage/sql';
import type { Player } from '../../../storage/queries/players';
import type { Draft } from '../shared/channels';

/** Each player's unsaved map. One that was drawn before anyone had a name goes to whoever opens the editor next. */
export class Drafts {
  constructor(private readonly sql: Sql) {}

  all(): { player: string | null; draft: Draft }[] {
    return this.sql
      .all<{ player: string | null; draft: string }>(
        'SELECT name AS player, draft FROM drafts LEFT JOIN players ON id = player_id',
      )
      .map(({ player, draft }) => ({ player, draft: JSON.parse(draft) as Draft }));
  }

  get(player: Player | undefined): Draft | null {
    const row = this.rowOf(player);
    return row ? (JSON.parse(row.draft) as Draft) : null;
  }

  /** Replaces the draft that `get` returned. */
  set(player: Player | undefined, draft: Draft | null): void {
    this.sql.transaction(() => {
      this.sql.run('DELETE FROM drafts WHERE rowid = ?', this.rowOf(player)?.position ?? null);
      if (draft) this.adopt(player, draft);
    });
  }

  /** Returns false, and changes nothing, if the player has a draft already. */
  adopt(player: Player | undefined, draft: Draft): boolean {
    const id = player?.id ?? null;
    if (this.sql.count('drafts WHERE player_id IS ?', id) > 0) return false;
    return this.sql.run('INSERT INTO drafts (player_id, draft) VALUES (?, ?)', id, JSON.stringify(draft));
  }

  private rowOf(player: Player | undefined): { position: number; draft: string } | undefined {
    const source =
      'SELECT rowid AS position, draft FROM drafts WHERE player_id = ? OR player_id IS NULL ORDER BY player_id IS NULL';
    return this.sql.get(source, player?.id ?? null);
  }
}
