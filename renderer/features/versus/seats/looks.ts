import type { CSSProperties } from 'react';
import type { Contender } from '../../../../games/core/match';
import type { SeatLook } from '../../../../games/drawing/view';
import { type Appearance, appearanceOf } from '../../../ui/players/emblem';
import { type ColourName, COLOURS, type EmblemName, EMBLEMS } from '../../../ui/players/emblem-art';
import { namesOf } from './seating';

/** Colours of one group are hard to tell apart in play. The first of each is for whoever needs another. */
const ALIKE: readonly (readonly ColourName[])[] = [
  ['red', 'pink'],
  ['cyan', 'blue'],
  ['yellow', 'orange'],
  ['violet'],
  ['green', 'lime'],
  ['white'],
];
const SPARE_EMBLEMS: readonly EmblemName[] = ['robot', 'skull', 'bolt', 'rocket'];

export interface ShownSeat {
  readonly name: string;
  readonly appearance: Appearance;
  /** The same, for a view. */
  readonly look: SeatLook;
}

/** People wear their own colour and emblem, unless somebody before them has one like it. Bots take what is left. */
export function seatsShown(contenders: readonly Contender[]): ShownSeat[] {
  const own = contenders.map((one) => ('name' in one ? appearanceOf(one.name) : undefined));
  const groups = own.map((look) => ALIKE.find((group) => look && group.includes(look.colour)));
  const spareColours = ALIKE.filter((group) => !groups.includes(group)).map(([first]) => first!);
  const emblems = own.map((look) => look?.emblem);
  const spareEmblems = SPARE_EMBLEMS.filter((emblem) => !emblems.includes(emblem));
  return namesOf(contenders).map((name, seat) => {
    const colour = own[seat] && groups.indexOf(groups[seat]) === seat ? own[seat].colour : spareColours.shift()!;
    const emblem = own[seat] && emblems.indexOf(emblems[seat]) === seat ? own[seat].emblem : spareEmblems.shift()!;
    return {
      name,
      appearance: { colour, emblem },
      look: { colour: COLOURS[colour], emblem: EMBLEMS[emblem].split(' ') },
    };
  });
}

/** For an element that stands for one seat. It also needs `data-seat`. */
export function inSeatColour({ look }: ShownSeat): CSSProperties {
  return { '--accent': look.colour } as CSSProperties;
}

/** Colours everything with `data-side` within an element. */
export function sideColours([left, right]: readonly ShownSeat[]): CSSProperties {
  return { '--left-side': left!.look.colour, '--right-side': right!.look.colour } as CSSProperties;
}
