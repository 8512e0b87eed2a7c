import { useEffect, useEffectEvent } from 'react';
import { SEATS } from '../../../../games/core/arena/round';
import { foldName } from '../../../../games/core/player-name';
import { t } from '../../../../games/text/translate';
import { useArcade } from '../../../platform/data/arcade';
import { useData } from '../../../platform/data/use-data';
import { updatePlace } from '../../../platform/navigation/places';
import { type Device, handOver, holderOf, keySetsOf, padOf, useDevices } from '../devices/holders';
import { keySets } from '../devices/key-sets';
import type { LobbyPlace } from './places';
import { isPerson, peopleIn, type Seating, withSeat } from './seating';
import { useJoining } from './use-joining';

/** The first of `likely` who is not seated yet, or else any other player, or else a new one. */
function nextName(likely: readonly string[], taken: readonly string[]): string {
  const newcomer = (step: number): string => t('versus.newcomer', { number: taken.length + step + 1 });
  const newcomers = Array.from({ length: SEATS.most }, (_, step) => newcomer(step));
  return [...likely, ...useArcade.getState().players, ...newcomers].find(
    (name) => !taken.some((other) => foldName(other) === foldName(name)),
  )!;
}

export interface Seats {
  readonly seats: readonly Seating[];
  /** The sets of keys that nobody plays with. */
  readonly freeSets: readonly number[];
  join(this: void, device: Device): void;
  /** One past the last adds a seat. A person who takes over a seat takes over its device. */
  put(this: void, index: number, seat: Seating): void;
  remove(this: void, index: number): void;
}

/** Who sits in the lobby, and the keys and buttons that seat more. */
export function useSeats(place: LobbyPlace, most: number, onStart: () => void): Seats {
  useDevices();
  const { player, players } = useArcade();
  const recent = useData('matches.latest').data?.flatMap(({ contenders }) => peopleIn(contenders)) ?? [];
  const rivals = place.rival === undefined ? [] : [place.rival];
  const seats = place.seats ?? [nextName(player === null ? [] : [player], rivals), ...rivals].map((name) => ({ name }));
  const names = peopleIn(seats);
  const sets = keySetsOf(names);
  const freeSets = [...keySets().keys()].filter((set) => !sets.includes(set));
  const change = (next: readonly Seating[]): void => updatePlace({ ...place, pad: undefined, seats: next });
  const join = (device: Device): void => {
    const lastHolder =
      device.pad === undefined
        ? useArcade.getState().settings.keySetHolders?.[device.keys ?? -1]
        : holderOf(device.pad);
    const name = nextName(
      [lastHolder, ...recent].flatMap((each) => players.filter((known) => known === each)),
      names,
    );
    handOver(name, device, names);
    change([...seats, { name }]);
  };
  const put = (index: number, seat: Seating): void => {
    const before = seats[index];
    if (isPerson(before) && isPerson(seat) && !names.includes(seat.name))
      handOver(seat.name, { keys: sets[names.indexOf(before.name)], pad: padOf(before.name) }, names);
    change(withSeat(seats, index, seat));
  };
  const takeOpeningPad = useEffectEvent(() => {
    if (place.pad === undefined) return;
    handOver(names[0]!, { pad: place.pad }, names);
    change(seats);
  });
  useEffect(() => takeOpeningPad(), []);
  useJoining({
    onKey(set, code) {
      // Once a match can start, the arrows are needed to move through the menu.
      const movesFocus = code.startsWith('Arrow') && seats.length >= SEATS.least;
      if (movesFocus || seats.length >= most || !freeSets.includes(set)) return false;
      join({ keys: set });
      return true;
    },
    onPad(pad) {
      if (names.some((name) => name === holderOf(pad))) return false;
      const padless = names.find((name) => padOf(name) === undefined);
      if (seats.length < most) join({ pad });
      else if (padless !== undefined) handOver(padless, { pad }, names);
      return seats.length < most || padless !== undefined;
    },
    onStart,
  });
  return { seats, freeSets, join, put, remove: (index) => change(seats.toSpliced(index, 1)) };
}
