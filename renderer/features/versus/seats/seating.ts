import type { Contender, Strength } from '../../../../games/core/match';
import { t } from '../../../../games/text/translate';

export interface SeatedPerson {
  readonly name: string;
  /** Only a race can be played with it. */
  readonly mouse?: boolean;
}

export type Seating = SeatedPerson | { readonly bot: Strength };

export function isPerson(seat: Seating | undefined): seat is SeatedPerson {
  return seat !== undefined && 'name' in seat;
}

export function peopleIn(seats: readonly Seating[]): string[] {
  return seats.filter(isPerson).map(({ name }) => name);
}

/** Bots of one strength are numbered. */
export function namesOf(contenders: readonly Contender[]): string[] {
  return contenders.map((one) => {
    if ('name' in one) return one.name;
    const alike = contenders.filter((other) => 'bot' in other && other.bot === one.bot);
    return t(`versus.bots.${one.bot}`) + (alike.length > 1 ? ` ${alike.indexOf(one) + 1}` : '');
  });
}

/** Fills a seat. Whoever else had that name gets what was here, and whoever else had the mouse loses it. */
export function withSeat(seats: readonly Seating[], index: number, seat: Seating): Seating[] {
  const others = seats.map((other) => {
    if (!isPerson(other) || !isPerson(seat)) return other;
    return other.name === seat.name ? seats[index]! : { ...other, mouse: other.mouse && !seat.mouse };
  });
  return others.toSpliced(index, 1, seat);
}

/** Without what only the lobby needs. */
export function asContender(seat: Seating): Contender {
  return isPerson(seat) ? { name: seat.name } : { bot: seat.bot };
}
