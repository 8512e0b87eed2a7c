import { create } from 'zustand';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';

interface ChosenStop {
  readonly player: string | null;
  readonly id: string;
  /** Whether the map was already won when it was chosen. */
  readonly wasWon: boolean;
}

/** The stop that the player last chose. It outlives the screen. */
export const useChosenStop = create<{ chosen?: ChosenStop }>(() => ({}));

export function chooseStop({ id, won }: LibraryMap, player: string | null): void {
  useChosenStop.setState({ chosen: { player, id, wasWon: won } });
}

/** The hero stays on the chosen stop until it is won, and then walks on to the next that is not. */
export function currentStop(maps: readonly LibraryMap[], player: string | null, chosen?: ChosenStop): LibraryMap {
  const index = chosen?.player === player ? maps.findIndex(({ id }) => id === chosen.id) : -1;
  const stop = maps[index];
  if (stop && stop.won === chosen?.wasWon) return stop;
  return [...maps.slice(index + 1), ...maps].find(({ won }) => !won) ?? stop ?? maps[0]!;
}
