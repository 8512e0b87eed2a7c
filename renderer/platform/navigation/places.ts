import { create } from 'zustand';
import type { StoredMatch } from '../../../electron/contract/match-channels';
import type { SavedRun } from '../../../electron/contract/replies';
import type { GameId } from '../../../games/core/game';
import type { Pair, Side } from '../../../games/core/match';
import type { Recording, Run } from '../../../games/core/run';
import type { Launch } from '../../play/mode/game-module';
import { focusIdentity } from '../input/focus';
import type { RaceResult } from '../../play/hud/race';
import type { FinishedSide } from '../../features/versus/match/match';
import type { Seating } from '../../features/versus/seats/seating';

export interface PlayPlace {
  readonly screen: 'play';
  readonly launch: Launch;
  /** A suspended run to carry on, paused. */
  readonly resume?: Recording;
}

export interface ResultPlace {
  readonly screen: 'result';
  readonly launch: Launch;
  readonly run: Run;
  /** Null while the run could not be saved. */
  readonly saved: SavedRun | null;
  readonly earlierBest: Run | null;
  readonly race: RaceResult | null;
}

export interface ReplayPlace {
  readonly screen: 'replay';
  readonly launch: Launch;
  readonly inputs: Uint8Array;
  /** Says whose run it is. */
  readonly caption: string;
  /** Left out for a run that is not stored, such as the solver's. */
  readonly run?: Run;
  /** Makes it a match, in which `inputs` are the left side's. */
  readonly match?: { readonly names: Pair<string>; readonly rightInputs: Uint8Array };
}

export interface ProfilePlace {
  readonly screen: 'profile';
  readonly origin?: Run['origin'];
  readonly page?: number;
}

export interface ScoresPlace {
  readonly screen: 'scores';
  readonly game?: GameId;
  readonly boardId?: string;
  readonly search?: string;
  readonly page?: number;
}

export interface TrophiesPlace {
  readonly screen: 'trophies';
  /** The trophy on the plaque. */
  readonly shown?: string;
}

export interface LobbyPlace {
  readonly screen: 'lobby';
  /** The level to play, where the way here chose one. */
  readonly launch?: Launch;
  readonly rival?: string;
  /** What was chosen here, for when the players come back. */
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

export type Place =
  | { readonly screen: 'launcher' | 'cup' | 'help' | 'about' | 'settings' }
  | { readonly screen: 'game'; readonly game: GameId; readonly page: string }
  | { readonly screen: 'players'; readonly afterPick?: () => void }
  | ScoresPlace
  | LobbyPlace
  | MatchPlace
  | MatchResultPlace
  | ProfilePlace
  | PlayPlace
  | ReplayPlace
  | ResultPlace
  | TrophiesPlace;

interface Visit {
  /** A new id mounts the screen afresh. */
  readonly id: number;
  readonly place: Place;
  /** The control that led away from here, which gets the focus back. */
  readonly leftFrom?: string;
}

let lastId = 0;
const visit = (place: Place): Visit => ({ id: ++lastId, place });

/** The way back: the launcher first, and the screen on show last. */
export const useNavigation = create<{ visits: readonly Visit[] }>(() => ({ visits: [visit({ screen: 'launcher' })] }));

function change(edit: (earlier: readonly Visit[], current: Visit) => readonly Visit[]): void {
  useNavigation.setState(({ visits }) => ({ visits: edit(visits.slice(0, -1), visits.at(-1)!) }));
}

export function isOnPage(game: GameId, page: string): boolean {
  const { place } = useNavigation.getState().visits.at(-1)!;
  return place.screen === 'game' && place.game === game && place.page === page;
}

export function goTo(place: Place): void {
  const leftFrom = focusIdentity(document.activeElement);
  change((earlier, current) => [...earlier, { ...current, leftFrom }, visit(place)]);
}

export function replaceWith(place: Place): void {
  change((earlier) => [...earlier, visit(place)]);
}

/** Changes what the current screen shows, without mounting it again, so that coming back finds it the same. */
export function amend(place: Place): void {
  change((earlier, current) => [...earlier, { ...current, place }]);
}

/** Goes back if the screen before is of this kind, so that going round does not pile them up. */
export function returnTo(place: Place): void {
  change((earlier) => (earlier.at(-1)?.place.screen === place.screen ? earlier : [...earlier, visit(place)]));
}

export function goBack(): void {
  change((earlier, current) => (earlier.length > 0 ? earlier : [current]));
}

export function goHome(): void {
  change(() => [visit({ screen: 'launcher' })]);
}
