import type { Contender, Pair, Side } from '../../../../games/core/match';
import type { StoredMatch } from '../../../../electron/contract/match-channels';
import type { SavedRun } from '../../../../electron/contract/replies';
import type { Launch } from '../../../play/mode/launch';
import type { Outcome, Setup } from '../../../../games/core/game';
import type { Seating } from './seating';

export interface FinishedSide {
  readonly outcome: Outcome;
  readonly inputs: Uint8Array;
  /** Both are absent for a bot. `saved` is also null for a run that could not be saved. */
  readonly runId: string | null;
  readonly saved: SavedRun | null;
}

export interface LobbyPlace {
  readonly screen: 'lobby';
  /** The level to play, if the previous screen chose one. */
  readonly launch?: Launch;
  readonly rival?: string;
  /** The pad that opened the lobby, which goes to the first seat. */
  readonly pad?: number;
  /** The lobby's choices, restored when the players come back. */
  readonly seats?: readonly Seating[];
  readonly tile?: string;
  readonly race?: string;
}

export interface MatchPlace {
  readonly screen: 'match';
  readonly id: string;
  readonly launch: Launch;
  readonly seats: Pair<Seating>;
  /** What Rematch plays, where the game's own Play again would not do. */
  readonly next?: () => Launch;
  /** A match to carry on, paused. */
  readonly resume?: StoredMatch;
}

export interface MatchResultPlace {
  readonly screen: 'match-result';
  readonly match: MatchPlace;
  readonly sides: Pair<FinishedSide>;
  readonly conceded: Side | null;
}

export interface RoundPlace {
  readonly screen: 'round';
  readonly id: string;
  readonly setup: Setup;
  /** Under their present names, which may differ from those in the setup. */
  readonly contenders: readonly Contender[];
  /** What was played of a round to carry on, paused. */
  readonly resume?: Uint8Array;
}

export interface RoundResultPlace {
  readonly screen: 'round-result';
  readonly round: RoundPlace;
  readonly inputs: Uint8Array;
  readonly outcome: Outcome;
}

declare module '../../../platform/navigation/places' {
  interface Places {
    lobby: LobbyPlace;
    match: MatchPlace;
    matchResult: MatchResultPlace;
    round: RoundPlace;
    roundResult: RoundResultPlace;
  }
}
