import { create } from 'zustand';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';

interface Standing {
  readonly player: string | null;
  readonly id: string;
  /** Whether the map was won when the hero came to it. */
  readonly wasWon: boolean;
}

/** The stop that the player last chose. It outlives the screen. */
export const useStanding = create<{ chosen?: Standing }>(() => ({}));

export function standAt({ id, won }: LibraryMap, player: string | null): void {
  useStanding.setState({ chosen: { player, id, wasWon: won } });
}

/** The hero stays on the chosen stop until it is won, and then walks on to the next that is not. */
export function currentStop(maps: readonly LibraryMap[], player: string | null, chosen?: Standing): LibraryMap {
  const index = chosen?.player === player ? maps.findIndex(({ id }) => id === chosen.id) : -1;
  const stop = maps[index];
  if (stop && stop.won === chosen?.wasWon) return stop;
  return [...maps.slice(index + 1), ...maps].find(({ won }) => !won) ?? stop ?? maps[0]!;
}
