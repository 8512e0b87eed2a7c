import { Bot, Pencil, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Side, STRENGTHS } from '../../../../games/core/match';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Emblem } from '../../../ui/players/emblem';
import { Choice } from '../../../ui/controls/fields';
import { ActionKeys } from '../../../ui/controls/keys';
import { usePad } from '../../../platform/input/pad-target';
import './seat-panel.css';
import { isPerson, nameOf, type SeatedPerson, type Seating, SIDE_BINDINGS } from './seating';

const SIDE_NAMES = ['versus.sides.left', 'versus.sides.right'] as const;
const MOVES = ['up', 'left', 'down', 'right'] as const;

interface SeatPanelProps {
  readonly side: Side;
  readonly seat: Seating;
  readonly takesMouse?: boolean;
  readonly onChange: (seat: Seating) => void;
  /** Omitted if the seat's player cannot be changed. */
  readonly onPick?: () => void;
}

function DeviceChoice({ seat, takesMouse, onChange }: SeatPanelProps & { readonly seat: SeatedPerson }): ReactNode {
  const connected = usePad((state) => state.connected);
  const { name, pad, mouse } = seat;
  const devices = [
    { value: 'keys', label: t('versus.devices.keys'), seat: { name } },
    ...(takesMouse ? [{ value: 'mouse', label: t('versus.devices.mouse'), seat: { name, mouse: true } }] : []),
    ...connected.map((index, place) => ({
      value: `pad ${index}`,
      label: t('versus.devices.pad', { number: place + 1 }),
      seat: { name, pad: index },
    })),
  ];
  if (devices.length === 1) return null;
  const held = devices.find(({ value }) => value === (mouse ? 'mouse' : `pad ${pad}`)) ?? devices[0]!;
  return (
    <Choice
      hideLabel
      label={t('versus.devices.of', { name })}
      value={held.value}
      options={devices}
      onChange={(chosen) => onChange(devices.find(({ value }) => value === chosen)!.seat)}
    />
  );
}

export function SeatPanel(props: SeatPanelProps): ReactNode {
  const { side, seat, onChange, onPick } = props;
  const name = (
    <>
      {isPerson(seat) ? <Emblem name={seat.name} /> : <Bot aria-hidden size={26} />} <bdi>{nameOf(seat)}</bdi>
    </>
  );
  return (
    <section className="panel seat" data-side={side} aria-label={t(SIDE_NAMES[side])}>
      {onPick ? (
        <button
          type="button"
          className="seat-name"
          title={t('versus.pick')}
          data-focus-id={`seat ${side}`}
          onClick={onPick}
        >
          {name} <Pencil aria-hidden size={16} />
        </button>
      ) : (
        <h3 className="seat-name">{name}</h3>
      )}
      {isPerson(seat) ? (
        <div className="row">
          <ActionKeys actions={MOVES} bindings={SIDE_BINDINGS[side]} />
          <DeviceChoice {...props} seat={seat} />
        </div>
      ) : (
        <Choice
          hideLabel
          label={t('versus.strength')}
          value={seat.bot}
          options={STRENGTHS.map((value) => ({ value, label: t(`versus.strengths.${value}`) }))}
          onChange={(bot) => onChange({ bot })}
        />
      )}
    </section>
  );
}

interface OpenSeatProps {
  readonly side: Side;
  readonly onJoin: () => void;
  readonly onBot?: () => void;
}

export function OpenSeat({ side, onJoin, onBot }: OpenSeatProps): ReactNode {
  const hasPads = usePad((state) => state.connected.length > 0);
  return (
    <section className="panel seat open" data-side={side} aria-label={t(SIDE_NAMES[side])}>
      <p className="seat-invitation">
        <ActionKeys actions={MOVES} bindings={SIDE_BINDINGS[side]} />{' '}
        {t(hasPads ? 'versus.joinOrPad' : 'versus.joinByKey')}
      </p>
      <div className="row">
        <Button data-autofocus icon={UserRound} onClick={onJoin}>
          {t('versus.join')}
        </Button>
        {onBot && (
          <Button icon={Bot} onClick={onBot}>
            {t('versus.addBot')}
          </Button>
        )}
      </div>
    </section>
  );
}
