import { create } from 'zustand';
import type { GameId } from '../../../games/core/game';
import type { Run } from '../../../games/core/run';
import { focusIdentity } from '../input/focus';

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
  /** The trophy whose details are shown. */
  readonly shown?: string;
}

/** Every screen. Higher layers add their own places by augmenting this interface. */
export interface Places {
  plain: { readonly screen: 'launcher' | 'cup' | 'help' | 'about' | 'settings' };
  game: { readonly screen: 'game'; readonly game: GameId; readonly page: string };
  players: { readonly screen: 'players'; readonly afterPick?: () => void };
  scores: ScoresPlace;
  profile: ProfilePlace;
  trophies: TrophiesPlace;
}

export type Place = Places[keyof Places];

interface Visit {
  /** A new id remounts the screen. */
  readonly id: number;
  readonly place: Place;
  /** The control that led away from here, which gets the focus back. */
  readonly leftFrom?: string;
}

let lastId = 0;
const visit = (place: Place): Visit => ({ id: ++lastId, place });

/** The navigation stack: the launcher first, and the current screen last. */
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
export function updatePlace(place: Place): void {
  change((earlier, current) => [...earlier, { ...current, place }]);
}

/** Goes back if the previous screen is of this kind, and forward otherwise, so that loops do not grow the stack. */
export function returnTo(place: Place): void {
  change((earlier) => (earlier.at(-1)?.place.screen === place.screen ? earlier : [...earlier, visit(place)]));
}

export function goBack(): void {
  change((earlier, current) => (earlier.length > 0 ? earlier : [current]));
}

export function goHome(): void {
  change(() => [visit({ screen: 'launcher' })]);
}
