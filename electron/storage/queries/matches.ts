import type { Outcome } from '../../../games/core/game';
import { type Contender, perSide, type Side } from '../../../games/core/match';
import type { Run } from '../../../games/core/run';
import type { Sql } from '../sql';
import type { MatchSummary, StoredMatch } from '../../contract/match-channels';
import type { MatchTerms } from '../../contract/schemas';
import type { Player } from './players';
import type { Runs } from './runs';
import type { SuspendedRuns } from './suspended';

export const LISTED = 20;

/** A match as it is stored. Its players are the owners of its runs. */
export interface MatchEntry {
  readonly id: string;
  readonly beganAt: number;
  readonly terms: MatchTerms;
  readonly verdict: StoredMatch['verdict'];
  readonly botInputs: Uint8Array | null;
  /** The name of the person whose run went when they were deleted. */
  readonly deletedPlayer?: string;
}

export interface RivalRecord {
  readonly rival: string;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
}

interface Row {
  readonly id: string;
  readonly began_at: number;
  readonly terms: string;
  readonly ended: number;
  readonly winner: Side | null;
  readonly bot_inputs: Uint8Array | null;
  readonly deleted_player: string | null;
}

function toEntry({ id, began_at, terms, ended, winner, bot_inputs, deleted_player }: Row): MatchEntry {
  const botInputs = bot_inputs && new Uint8Array(bot_inputs);
  return {
    id,
    beganAt: began_at,
    terms: JSON.parse(terms) as MatchTerms,
    verdict: ended ? { winner } : null,
    botInputs,
    ...(deleted_player !== null && { deletedPlayer: deleted_player }),
  };
}

export function runIdsOf({ seats }: MatchTerms): (string | null)[] {
  return seats.map((seat) => ('runId' in seat ? seat.runId : null));
}

export function summaryOf({ id, beganAt, contenders, verdict, setup, title }: MatchSummary): MatchSummary {
  return { id, beganAt, contenders, verdict, title, setup };
}

/** Races on one screen. Each side's run is stored as any other is. */
export class Matches {
  constructor(
    private readonly sql: Sql,
    private readonly runs: Runs,
    private readonly suspended: SuspendedRuns,
  ) {}

  /** One that has ended never changes. */
  put({ id, beganAt, terms, verdict, botInputs, deletedPlayer }: MatchEntry): void {
    const source = `
      INSERT INTO matches (id, began_at, left_run, right_run, terms, ended, winner, bot_inputs, deleted_player)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET terms = excluded.terms, ended = excluded.ended, winner = excluded.winner,
        bot_inputs = excluded.bot_inputs, deleted_player = excluded.deleted_player WHERE NOT ended`;
    const end = [Number(verdict !== null), verdict?.winner ?? null, botInputs, deletedPlayer ?? null];
    this.sql.run(source, id, beganAt, ...runIdsOf(terms), JSON.stringify(terms), ...end);
  }

  remove(id: string): void {
    this.sql.run('DELETE FROM matches WHERE id = ?', id);
  }

  /**
   * Call this before the player is deleted. Their ended matches stay in their opponents' records, under their name. One
   * with no player left is deleted.
   */
  withdraw({ id, name }: Player): void {
    const runs = 'SELECT id FROM runs WHERE player_id = ? UNION ALL SELECT id FROM suspended WHERE player_id = ?';
    const source = `WITH own AS (${runs}) SELECT * FROM matches WHERE left_run IN own OR right_run IN own`;
    for (const match of this.sql.all<Row>(source, id, id).map(toEntry)) {
      const owners = runIdsOf(match.terms).flatMap((runId) => (runId === null ? [] : (this.runs.ownerOf(runId) ?? [])));
      const isShared = owners.some((owner) => owner.id !== id);
      if (!match.verdict || !isShared) this.remove(match.id);
      else this.sql.run('UPDATE matches SET deleted_player = ? WHERE id = ?', name, match.id);
    }
  }

  entry(id: string): MatchEntry | null {
    const row = this.sql.get<Row>('SELECT * FROM matches WHERE id = ?', id);
    return row ? toEntry(row) : null;
  }

  /** Those that have ended, and those that can be continued. */
  entries(): MatchEntry[] {
    return this.sql
      .all<Row>('SELECT * FROM matches ORDER BY began_at')
      .map(toEntry)
      .filter(({ verdict, terms }) => verdict || runIdsOf(terms).every((id) => id === null || this.runs.ownerOf(id)));
  }

  /** Null too for a match that has lost a side, as when a player was deleted. */
  find(id: string): StoredMatch | null {
    const entry = this.entry(id);
    return entry && this.withRuns(entry);
  }

  waiting(): StoredMatch[] {
    return this.whole('WHERE NOT ended ORDER BY began_at DESC');
  }

  latest(): StoredMatch[] {
    return this.whole(`WHERE ended ORDER BY began_at DESC LIMIT ${LISTED}`);
  }

  /** Whether a suspended run must be continued with its match, and not alone. */
  holds(runId: string): boolean {
    return this.whole('WHERE NOT ended AND (left_run = ? OR right_run = ?)', runId, runId).length > 0;
  }

  recordsOf({ id }: Player): RivalRecord[] {
    const from = (own: string, other: string, side: Side): string => `
      SELECT coalesce(name, deleted_player) AS rival, winner = ${side} AS won FROM matches
      JOIN runs AS ours ON ours.id = ${own} LEFT JOIN runs AS theirs ON theirs.id = ${other}
      LEFT JOIN players ON players.id = theirs.player_id
      WHERE ended AND ours.player_id = ?`;
    const source = `
      SELECT rival, total(won = 1) AS won, total(won = 0) AS lost, total(won IS NULL) AS drawn
      FROM (${from('left_run', 'right_run', 0)} UNION ALL ${from('right_run', 'left_run', 1)})
      WHERE rival NOT NULL GROUP BY rival COLLATE NOCASE ORDER BY rival COLLATE NOCASE`;
    return this.sql.all(source, id, id);
  }

  private whole(clauses: string, ...values: string[]): StoredMatch[] {
    return this.sql
      .all<Row>(`SELECT * FROM matches ${clauses}`, ...values)
      .flatMap((row) => this.withRuns(toEntry(row)) ?? []);
  }

  private withRuns({ botInputs, ...entry }: MatchEntry): StoredMatch | null {
    const { seats } = entry.terms;
    const runs = seats.map((seat) => ('runId' in seat ? this.runOf(seat.runId) : undefined));
    const some = runs[0] ?? runs[1];
    if (!some || runs.includes(null)) return null;
    const contenderOf = (side: Side): Contender => ('bot' in seats[side] ? seats[side] : { name: runs[side]!.player });
    return {
      ...entry,
      setup: some.setup,
      title: some.title,
      contenders: perSide(contenderOf),
      inputs: perSide((side) => runs[side]?.inputs ?? botInputs),
      outcomes: perSide((side) => runs[side]?.outcome ?? null),
    };
  }

  private runOf(id: string): (Omit<Run, 'outcome' | 'origin' | 'playedAt'> & { outcome?: Outcome }) | null {
    const owner = this.runs.ownerOf(id);
    const waiting = this.suspended.find(owner, id);
    if (!owner) return null;
    return waiting ? { ...waiting.recording, title: waiting.title, player: owner.name } : this.runs.find(id);
  }
}
