import type { Contender } from '../../../../electron/contract/match-channels';
import { otherSide, type Pair, type Side, type Strength } from '../../../../games/core/match';
import { t } from '../../../../games/text/translate';
import { ACTIONS, type Bindings } from '../../../platform/input/actions';

export interface SeatedPerson {
  readonly name: string;
  readonly pad?: number;
  readonly mouse?: boolean;
}

export type Seating = SeatedPerson | { readonly bot: Strength };

const SHARED = { hint: [], restart: [], quit: [], pause: ['Space'] } as const;

/** Fixed, because two players' own choices of keys could collide. */
export const SIDE_BINDINGS: Pair<Bindings> = [
  {
    ...SHARED,
    up: ['KeyW'],
    left: ['KeyA'],
    down: ['KeyS'],
    right: ['KeyD'],
    run: ['ShiftLeft'],
    undo: ['KeyZ'],
    wait: ['KeyE'],
    overview: ['KeyX'],
  },
  {
    ...SHARED,
    up: ['ArrowUp'],
    left: ['ArrowLeft'],
    down: ['ArrowDown'],
    right: ['ArrowRight'],
    run: ['ShiftRight'],
    undo: ['Slash'],
    wait: ['Period'],
    overview: ['Comma'],
  },
];

export function isPerson(seat: Seating | null): seat is SeatedPerson {
  return seat !== null && 'name' in seat;
}

export function nameOf(contender: Contender): string {
  return 'name' in contender ? contender.name : t(`versus.bots.${contender.bot}`);
}

/** Against a bot, both halves of the keyboard are the person's. */
export function bindingsOf(seats: Pair<Seating>, side: Side): Bindings {
  const [own, other] = [SIDE_BINDINGS[side], SIDE_BINDINGS[otherSide(side)]];
  if (isPerson(seats[otherSide(side)])) return own;
  return { ...own, ...Object.fromEntries(ACTIONS.map((action) => [action, [...own[action], ...other[action]]])) };
}

/** Fills a seat. If the other side has the same name, pad or mouse, it loses it. */
export function withSeat<Seat extends Seating | null>(
  seats: Pair<Seat>,
  side: Side,
  seat: Seating,
): Pair<Seat | Seating> {
  const own = seats[side];
  let other: Seat | Seating = seats[otherSide(side)];
  if (isPerson(other) && isPerson(seat)) {
    const name = other.name === seat.name && isPerson(own) ? own.name : other.name;
    other = { name, pad: other.pad === seat.pad ? undefined : other.pad, mouse: other.mouse && !seat.mouse };
  }
  return side === 0 ? [seat, other] : [other, seat];
}
