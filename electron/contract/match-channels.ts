import * as z from 'zod/mini';
import type { Cup } from '../../games/core/arena/cup';
import type { Outcome } from '../../games/core/game';
import type { Contender, Pair, Side } from '../../games/core/match';
import type { TitledSetup } from '../../games/core/mode';
import { replies } from './channel';
import type { Roster } from './replies';
import * as schema from './schemas';

/** A race or a round. A person is shown under their current name. */
export interface MatchSummary extends TitledSetup {
  readonly id: string;
  readonly beganAt: number;
  readonly contenders: readonly Contender[];
  /** Null while it waits to be continued. */
  readonly verdict: { readonly winner: number | null } | null;
}

export interface StoredRound extends MatchSummary {
  readonly inputs: Uint8Array;
}

/** A race of two, side by side. */
export interface StoredMatch extends MatchSummary {
  readonly contenders: Pair<Contender>;
  readonly verdict: { readonly winner: Side | null } | null;
  readonly terms: schema.MatchTerms;
  /** A bot has none until the match has ended. */
  readonly inputs: Pair<Uint8Array | null>;
  /** Set for each person whose run has ended. */
  readonly outcomes: Pair<Outcome | null>;
}

/** All the matches between two people. */
export interface PairRecord {
  readonly wins: Pair<number>;
  readonly draws: number;
}

const { fields, matchTerms, nothing, playerName, recording, runId } = schema;

export const matchChannels = {
  'matches.keep': replies<void>()(fields({ id: runId, terms: matchTerms })),
  /** The players' runs must have been saved first. */
  'matches.end': replies<void>()(fields({ id: runId, botInputs: z.optional(recording.shape.inputs) })),
  'matches.waiting': replies<MatchSummary[]>()(nothing),
  'matches.latest': replies<MatchSummary[]>()(nothing),
  'matches.find': replies<StoredMatch | null>()(fields({ id: runId })),
  /** Moves a waiting race's runs to their players' histories, with no winner. A waiting round is dropped. */
  'matches.discard': replies<void>()(fields({ id: runId })),
  'matches.record': replies<PairRecord>()(fields({ names: z.tuple([playerName, playerName]) })),
  /** Adds a player if need be, without making them the current one, and gives their name as it is stored. */
  'matches.seat': replies<{ name: string; roster: Roster }>()(fields({ name: playerName })),

  /** Stores a round that is not over yet. The first time, its setup says who plays. */
  'rounds.keep': replies<void>()(recording),
  /** Checks a round and stores its result, in the cup too if it is the cup's. */
  'rounds.end': replies<void>()(recording),
  'rounds.find': replies<StoredRound | null>()(fields({ id: runId })),
  'rounds.export': replies<string | null>()(fields({ id: runId })),

  'cup.get': replies<Cup | null>()(nothing),
  'cup.start': replies<Cup>()(fields({ seats: schema.seatsOf(schema.contender) })),
  'cup.end': replies<void>()(nothing),
};
