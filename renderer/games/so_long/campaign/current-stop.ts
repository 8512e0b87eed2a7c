import { create } from 'zustand';
import type { Stop } from './stops';

interface ChosenStop {
  readonly player: string | null;
  readonly id: string;
  /** Whether the map was already won when it was chosen. */
  readonly wasWon: boolean;
}

/** The stop that the player last chose. It outlives the screen. */
export const useChosenStop = create<{ chosen?: ChosenStop }>(() => ({}));

export function chooseStop({ id, won }: Stop, player: string | null): void {
  useChosenStop.setState({ chosen: { player, id, wasWon: won } });
}

/** An open map that is not won: the next on the trail of `from`, or else on the road, or else the first hard one. */
function nextToWin(stops: readonly Stop[], from?: Stop): Stop | undefined {
  const ahead = stops.slice(from ? stops.indexOf(from) + 1 : 0);
  const isLeft = (stop: Stop): boolean => stop.isOpen && !stop.won && stop !== from;
  const left = [...ahead, ...stops].filter(isLeft);
  const onTrail = from?.isHard ? left.find(({ isHard, world }) => isHard && world === from.world) : undefined;
  return onTrail ?? left.find(({ isHard }) => !isHard) ?? stops.find(isLeft);
}

/** The hero stays on the chosen stop until it is won, and then walks on to the next that is not. */
export function currentStop(stops: readonly Stop[], player: string | null, chosen?: ChosenStop): Stop {
  const stop = chosen?.player === player ? stops.find(({ id }) => id === chosen.id) : undefined;
  if (stop && stop.won === chosen?.wasWon) return stop;
  return nextToWin(stops, stop) ?? stop ?? stops[0]!;
}

/** Where Next map leads: on along the road or the world's trail, and from their end to what is left to win. */
export function nextStop(stops: readonly Stop[], from: Stop): Stop | undefined {
  const isOnSameWay = ({ isHard, world }: Stop): boolean => (from.isHard ? isHard && world === from.world : !isHard);
  return (
    stops.slice(stops.indexOf(from) + 1).find((stop) => stop.isOpen && isOnSameWay(stop)) ?? nextToWin(stops, from)
  );
}
