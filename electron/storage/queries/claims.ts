import type { Claim } from '../../../games/core/challenges/claim';
import type { Sql } from '../sql';
import type { Boards } from './boards';

/** Scores from challenges whose runs did not fit. Like guests' runs, they belong to no player here. */
export class Claims {
  constructor(
    private readonly sql: Sql,
    private readonly boards: Boards,
  ) {}

  /** Returns false, and changes nothing, if it is here already. */
  add(claim: Claim): boolean {
    const { id } = this.boards.levelOf(claim.setup);
    return this.sql.run(
      'INSERT OR IGNORE INTO claims (id, level_id, claim) VALUES (?, ?, ?)',
      claim.id,
      id,
      JSON.stringify(claim),
    );
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM claims WHERE id = ?', id);
  }

  find(id: string): Claim | undefined {
    return this.select('id = ?', id)[0];
  }

  on(levelId: string): Claim[] {
    return this.select('level_id = ?', levelId);
  }

  all(): Claim[] {
    return this.select('true');
  }

  /** Like `all`, holding one at a time: each has its level's text. */
  *each(): Generator<Claim> {
    for (const { id } of this.sql.all<{ id: string }>('SELECT id FROM claims ORDER BY rowid'))
      yield* this.select('id = ?', id);
  }

  /** A claim is hidden once its run has been imported. */
  private select(condition: string, ...values: string[]): Claim[] {
    const source = `SELECT claim FROM claims WHERE ${condition} AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.id = claims.id)`;
    return this.sql.all<{ claim: string }>(source, ...values).map(({ claim }) => JSON.parse(claim) as Claim);
  }
}
