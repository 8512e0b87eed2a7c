import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import type { World } from '../../../../games/so_long/shared/worlds';

interface Place {
  readonly world: World;
  /** It lies on its world's trail, and not on the road. */
  readonly isHard: boolean;
}

export interface Medals {
  /** The player's in this world, of any colour. */
  readonly held: number;
  /** Those that open this map: none on the road. */
  readonly needed: number;
}

interface Access {
  readonly medals: Medals;
  readonly isOpen: boolean;
}

/** A campaign map, as it stands for the current player. */
export type Stop = LibraryMap & Place & Access;

/**
 * The medal rule. A world's last hard map takes as many medals as its road has maps, and each before it one fewer. So the
 * road alone opens them all, and nobody is held up by one hard map. A map that a friend's challenge led into stays open.
 */
export function withAccess<Map extends Place & Pick<LibraryMap, 'medal' | 'won' | 'isWaiting'>>(
  maps: readonly Map[],
): (Map & Access)[] {
  return maps.map((map) => {
    const inWorld = maps.filter(({ world }) => world === map.world);
    const trail = inWorld.filter(({ isHard }) => isHard);
    const hardMapsAfter = trail.length - 1 - trail.indexOf(map);
    const needed = map.isHard ? inWorld.length - trail.length - hardMapsAfter : 0;
    const held = inWorld.filter(({ medal }) => medal !== null).length;
    return { ...map, medals: { held, needed }, isOpen: held >= needed || map.won || map.isWaiting };
  });
}

/** `maps` is the whole campaign, in its order. */
export function stopsOf(maps: readonly LibraryMap[]): Stop[] {
  return withAccess(
    maps.map((map) => {
      const entry = campaignMapOf(map.title)!;
      return { ...map, world: entry.world, isHard: 'hard' in entry };
    }),
  );
}

export function countWins(stops: readonly Stop[]): { won: number; total: number } {
  return { won: stops.filter((stop) => stop.won).length, total: stops.length };
}
