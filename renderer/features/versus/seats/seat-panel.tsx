import { Bot, Pencil, UserRound, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { usePad } from '../../../platform/input/pad-target';
import { Button, IconButton } from '../../../ui/controls/button';
import { KeyCaps } from '../../../ui/controls/keys';
import { EmblemPicture } from '../../../ui/players/emblem';
import { keySets } from '../devices/key-sets';
import { inSeatColour, type ShownSeat } from './looks';
import './seat-panel.css';

interface SeatPanelProps {
  readonly index: number;
  readonly seat: ShownSeat;
  readonly onPick: () => void;
  /** Left out for the last person. */
  readonly onRemove?: () => void;
  /** What they play with. */
  readonly children: ReactNode;
}

export function SeatPanel({ index, seat, onPick, onRemove, children }: SeatPanelProps): ReactNode {
  return (
    <section
      className="panel seat"
      data-seat
      style={inSeatColour(seat)}
      aria-label={t('versus.seat', { number: index + 1 })}
    >
      <EmblemPicture look={seat.appearance} />
      <button
        type="button"
        className="seat-name"
        title={t('versus.pick')}
        data-focus-id={`seat ${index}`}
        onClick={onPick}
      >
        <bdi>{seat.name}</bdi> <Pencil aria-hidden size={14} />
      </button>
      {children}
      {onRemove && <IconButton icon={X} label={t('versus.remove', { name: seat.name })} onClick={onRemove} />}
    </section>
  );
}

interface OpenSeatProps {
  readonly index: number;
  readonly freeSets: readonly number[];
  readonly onJoin: (set: number) => void;
  readonly onBot: () => void;
}

export function OpenSeat({ index, freeSets, onJoin, onBot }: OpenSeatProps): ReactNode {
  const hasPads = usePad((state) => state.connected.length > 0);
  const [set] = freeSets;
  return (
    <section className="panel seat open" aria-label={t('versus.seat', { number: index + 1 })}>
      <p className="seat-invitation">
        <KeyCaps codes={freeSets.map((free) => keySets()[free]!.run)} />{' '}
        {t(set === undefined ? 'versus.joinByPad' : hasPads ? 'versus.joinOrPad' : 'versus.joinByKey')}
      </p>
      <div className="row">
        <Button data-autofocus={index === 1 || undefined} icon={Bot} onClick={onBot}>
          {t('versus.addBot')}
        </Button>
        {set !== undefined && (
          <Button icon={UserRound} onClick={() => onJoin(set)}>
            {t('versus.join')}
          </Button>
        )}
      </div>
    </section>
  );
}
