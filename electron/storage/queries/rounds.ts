import { contendersOf, roundResult } from '../../../games/core/arena/round';
import type { Outcome, Setup } from '../../../games/core/game';
import { LogSource } from '../../../games/core/input-log';
import type { Contender } from '../../../games/core/match';
import type { Recording } from '../../../games/core/run';
import type { StoredRound } from '../../contract/match-channels';
import type { Sql } from '../sql';
import { LISTED, type RivalRecord } from './matches';
import type { Player, Players } from './players';

/** A round as it is stored, and as an archive holds it. */
export interface RoundEntry extends Recording {
  readonly beganAt: number;
  /** The present name of each seat's player. Null for a bot, and for a player who was deleted. */
  readonly players: readonly (string | null)[];
  /** Null while it waits to be continued. */
  readonly outcome: Outcome | null;
}

/** One seat's share in a round that has ended. */
export interface PlayedRound {
  readonly id: string;
  readonly beganAt: number;
  readonly setup: Setup;
  readonly outcome: Outcome;
  readonly seat: number;
  readonly contenders: readonly Contender[];
}

interface Row {
  readonly id: string;
  readonly beganAt: number;
  readonly setup: string;
  readonly outcome: string | null;
  readonly names: string;
}

const COLUMNS = `
  rounds.id, began_at AS beganAt, setup, outcome, (
    SELECT json_group_object(seated.seat, name) FROM round_players AS seated JOIN players ON players.id = seated.player_id
    WHERE seated.round_id = rounds.id) AS names`;

function parse({ id, beganAt, names, ...row }: Row): Omit<RoundEntry, 'inputs'> {
  const [setup, bySeat] = [JSON.parse(row.setup) as Setup, JSON.parse(names) as Record<number, string>];
  const players = contendersOf(setup).map((_, seat) => bySeat[seat] ?? null);
  return { id, beganAt, setup, players, outcome: JSON.parse(row.outcome ?? 'null') as Outcome | null };
}

/** A deleted player keeps the name that they played under. */
function presentContenders({ setup, players }: Pick<RoundEntry, 'setup' | 'players'>): Contender[] {
  return contendersOf(setup).map((contender, seat) => (players[seat] ? { name: players[seat] } : contender));
}

function toStored(entry: RoundEntry): StoredRound {
  const { id, beganAt, setup, inputs, outcome } = entry;
  const verdict = outcome && { winner: roundResult(outcome).winner };
  return { id, beganAt, setup, title: '', inputs, verdict, contenders: presentContenders(entry) };
}

/** Rounds of the arenas. A round is one recording for all its seats, and is on no board. */
export class Rounds {
  constructor(
    private readonly sql: Sql,
    private readonly players: Players,
  ) {}

  /** One that has ended never changes, and of two checkpoints the longer stays. Returns whether it was stored. */
  put({ id, beganAt, setup, inputs, outcome, players }: RoundEntry): boolean {
    const [stored] = this.entries('WHERE id = ?', id);
    const result = outcome && JSON.stringify(outcome);
    if (stored) {
      const isLater = outcome !== null || new LogSource(inputs).ticks > new LogSource(stored.inputs).ticks;
      if (stored.outcome || !isLater || JSON.stringify(stored.setup) !== JSON.stringify(setup)) return false;
      return this.sql.run('UPDATE rounds SET inputs = ?, outcome = ? WHERE id = ?', inputs, result, id);
    }
    this.sql.transaction(() => {
      const source = 'INSERT INTO rounds (id, began_at, setup, outcome, inputs) VALUES (?, ?, ?, ?, ?)';
      this.sql.run(source, id, beganAt, JSON.stringify(setup), result, inputs);
      players.forEach((name, seat) => {
        if (name === null) return;
        const seating = 'INSERT INTO round_players (round_id, seat, player_id) VALUES (?, ?, ?)';
        this.sql.run(seating, id, seat, this.players.ensure(name).id);
      });
    });
    return true;
  }

  discard(id: string): void {
    this.sql.run('DELETE FROM rounds WHERE id = ? AND outcome IS NULL', id);
  }

  /** Call this before the player is deleted. Their ended rounds stay with the other people in them. */
  withdraw({ id }: Player): void {
    const source = `
      DELETE FROM rounds WHERE id IN (SELECT round_id FROM round_players WHERE player_id = ?)
      AND (outcome IS NULL OR NOT EXISTS (SELECT 1 FROM round_players WHERE round_id = rounds.id AND player_id <> ?))`;
    this.sql.run(source, id, id);
  }

  entry(id: string): RoundEntry | undefined {
    return this.entries('WHERE id = ?', id)[0];
  }

  /** Oldest first, holding one at a time. */
  *each(): Generator<RoundEntry> {
    for (const { id } of this.sql.all<{ id: string }>('SELECT id FROM rounds ORDER BY began_at')) yield this.entry(id)!;
  }

  find(id: string): StoredRound | null {
    return this.entries('WHERE id = ?', id).map(toStored)[0] ?? null;
  }

  waiting(): StoredRound[] {
    return this.entries('WHERE outcome IS NULL ORDER BY began_at DESC').map(toStored);
  }

  latest(): StoredRound[] {
    return this.entries(`WHERE outcome NOT NULL ORDER BY began_at DESC LIMIT ${LISTED}`).map(toStored);
  }

  /** Oldest first. */
  playedBy({ id }: Player): PlayedRound[] {
    const source = `
      SELECT ${COLUMNS}, seat FROM round_players JOIN rounds ON rounds.id = round_id
      WHERE player_id = ? AND outcome NOT NULL ORDER BY began_at`;
    return this.sql.all<Row & { seat: number }>(source, id).map((row) => {
      const round = parse(row);
      return { ...round, outcome: round.outcome!, seat: row.seat, contenders: presentContenders(round) };
    });
  }

  /** One for each other person in each round: whoever scored more beat the other. */
  meetingsOf(player: Player): RivalRecord[] {
    return this.playedBy(player).flatMap(({ seat, contenders, outcome }) => {
      const { scores } = roundResult(outcome);
      return contenders.flatMap((rival, other) => {
        const lead = scores[seat]! - scores[other]!;
        if (other === seat || 'bot' in rival) return [];
        return { rival: rival.name, won: Number(lead > 0), lost: Number(lead < 0), drawn: Number(lead === 0) };
      });
    });
  }

  private entries(clauses: string, ...values: string[]): RoundEntry[] {
    return this.sql
      .all<Row & { inputs: Uint8Array }>(`SELECT ${COLUMNS}, inputs FROM rounds ${clauses}`, ...values)
      .map((row) => ({ ...parse(row), inputs: new Uint8Array(row.inputs) }));
  }
}
