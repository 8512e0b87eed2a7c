import type { Stop } from './stops';

/** The first comes with the road's last map, and the second with all the hard maps as well. */
export type Ending = 'road' | 'hard';

function lastOnRoad(stops: readonly Stop[]): Stop | undefined {
  return stops.findLast(({ isHard }) => !isHard);
}

/** The furthest ending that the player has reached. */
export function endingOf(stops: readonly Stop[]): Ending | undefined {
  if (!lastOnRoad(stops)?.won) return undefined;
  return stops.every(({ isHard, won }) => won || !isHard) ? 'hard' : 'road';
}

/** An ending plays unasked once: after a win that it is the reward for. `seen` is the one that the player last saw. */
export function isEndingDue(stops: readonly Stop[], wonTitle: string, seen: unknown): boolean {
  const ending = endingOf(stops);
  const won = stops.find(({ title }) => title === wonTitle);
  if (!won || !ending || ending === seen) return false;
  return won === lastOnRoad(stops) || (ending === 'hard' && won.isHard);
}
