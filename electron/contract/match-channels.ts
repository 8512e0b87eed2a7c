import * as z from 'zod/mini';
import { CUP_SIZES } from '../../games/core/cup';
import type { Outcome } from '../../games/core/game';
import type { Pair, Side, Strength } from '../../games/core/match';
import type { TitledSetup } from '../../games/core/mode';
import { replies } from './channel';
import type { Roster } from './replies';
import * as schema from './schemas';

/** Who played on one side. A person is shown under their current name. */
export type Contender = { readonly name: string } | { readonly bot: Strength };

export interface MatchSummary extends TitledSetup {
  readonly id: string;
  readonly beganAt: number;
  readonly contenders: Pair<Contender>;
  /** Null while it waits to be continued. */
  readonly verdict: { readonly winner: Side | null } | null;
}

export interface StoredMatch extends MatchSummary {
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

export interface StoredCup {
  readonly players: readonly string[];
  /** The winner of each match that is decided, in order. Null is a draw. */
  readonly winners: readonly (Side | null)[];
  readonly matches: readonly { readonly id: string; readonly isWaiting: boolean }[];
}

const { fields, matchTerms, nothing, playerName, recording, runId } = schema;

export const matchChannels = {
  'matches.keep': replies<void>()(fields({ id: runId, terms: matchTerms })),
  /** The players' runs must have been saved first. */
  'matches.end': replies<void>()(fields({ id: runId, botInputs: z.optional(recording.shape.inputs) })),
  'matches.waiting': replies<MatchSummary[]>()(nothing),
  'matches.latest': replies<MatchSummary[]>()(nothing),
  'matches.find': replies<StoredMatch | null>()(fields({ id: runId })),
  /** Moves a waiting match's runs to their players' histories, with no winner. */
  'matches.discard': replies<void>()(fields({ id: runId })),
  'matches.record': replies<PairRecord>()(fields({ names: z.tuple([playerName, playerName]) })),
  /** Adds a player if need be, without making them the current one, and gives their name as it is stored. */
  'matches.seat': replies<{ name: string; roster: Roster }>()(fields({ name: playerName })),
  'matches.cup': replies<StoredCup | null>()(nothing),
  /** An empty list of players ends the cup. */
  'matches.setCup': replies<void>()(fields({ players: z.array(playerName).check(z.maxLength(CUP_SIZES.most)) })),
  'matches.addToCup': replies<void>()(fields({ id: runId })),
};
