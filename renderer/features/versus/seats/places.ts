import type { Pair, Side } from '../../../../games/core/match';
import type { StoredMatch } from '../../../../electron/contract/match-channels';
import type { SavedRun } from '../../../../electron/contract/replies';
import type { Launch } from '../../../play/mode/launch';
import type { Outcome } from '../../../../games/core/game';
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
  /** The lobby's choices, restored when the players come back. */
  readonly seats?: Pair<Seating | null>;
  readonly mode?: string;
}

export interface MatchPlace {
  readonly screen: 'match';
  readonly id: string;
  readonly launch: Launch;
  readonly seats: Pair<Seating>;
  readonly limitTicks?: number;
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

declare module '../../../platform/navigation/places' {
  interface Places {
    lobby: LobbyPlace;
    match: MatchPlace;
    matchResult: MatchResultPlace;
  }
}
