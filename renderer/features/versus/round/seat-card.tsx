import { Crown, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { EmblemPicture } from '../../../ui/players/emblem';
import '../match/match-result.css';
import { inSeatColour, type ShownSeat } from '../seats/looks';
import './round.css';

export function SeatCard({ seat, won, children }: { seat: ShownSeat; won: boolean; children: ReactNode }): ReactNode {
  return (
    <section
      className="panel side-card seat-card"
      aria-label={seat.name}
      data-seat
      data-won={won || undefined}
      style={inSeatColour(seat)}
    >
      {won && <Crown aria-hidden className="after-count" size={40} />}
      <EmblemPicture look={seat.appearance} />
      <h3>
        <bdi>{seat.name}</bdi>
      </h3>
      {children}
    </section>
  );
}

/** A seat's wins in the cup, and how many more it needs. */
export function CupWins({ wins, goal }: { readonly wins: number; readonly goal: number }): ReactNode {
  return (
    <p className="cup-wins">
      <span className="visually-hidden">{t('versus.cup.wins', { number: wins, goal })}</span>
      {Array.from({ length: goal }, (_, index) => (
        <Trophy key={index} aria-hidden data-won={index < wins || undefined} />
      ))}
    </p>
  );
}
