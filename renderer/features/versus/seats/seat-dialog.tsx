import { Bot, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Emblem } from '../../../ui/players/emblem';
import { PromptDialog } from '../../../ui/controls/prompt-dialog';
import { setRoster, useArcade } from '../../../platform/data/arcade';
import { ask } from '../../../platform/ipc';
import { STRENGTHS } from '../../../../games/core/match';
import { Choice } from '../../../ui/controls/fields';
import { padName, SetKeys } from '../devices/device-label';
import { handOver, keySetsOf, padOf, useDevices } from '../devices/holders';
import { keySets } from '../devices/key-sets';
import { isPerson, type SeatedPerson, type Seating } from './seating';

/** Adds the player if they are new, and gives their name as it is stored. */
export async function registerPlayer(typed: string): Promise<string> {
  const { name, roster } = await ask('matches.seat', { name: typed });
  setRoster(roster);
  return name;
}

interface SeatDialogProps {
  readonly seat: Seating;
  /** Everyone who is seated. */
  readonly names: readonly string[];
  readonly takesMouse: boolean;
  readonly onChange: (seat: Seating) => void;
  readonly onClose: () => void;
}

function DeviceChoice({
  seat,
  names,
  takesMouse,
  onChange,
}: SeatDialogProps & { readonly seat: SeatedPerson }): ReactNode {
  const connected = useDevices();
  const { name } = seat;
  const [pad, set] = [padOf(name), keySetsOf(names)[names.indexOf(name)]];
  const options = [
    ...keySets().map((_, keys) => ({ value: `keys ${keys}`, label: <SetKeys set={keys} />, device: { keys } })),
    ...connected.map((each) => ({ value: `pad ${each}`, label: padName(each, connected), device: { pad: each } })),
    ...(takesMouse ? [{ value: 'mouse', label: t('versus.devices.mouse'), device: { keys: set } }] : []),
  ];
  const choose = (chosen: string): void => {
    handOver(name, options.find(({ value }) => value === chosen)!.device, names);
    onChange({ name, mouse: chosen === 'mouse' });
  };
  const value = takesMouse && seat.mouse ? 'mouse' : pad === undefined ? `keys ${set}` : `pad ${pad}`;
  return (
    <Choice look="cards" label={t('versus.devices.of', { name })} value={value} options={options} onChange={choose} />
  );
}

/** Changes who sits in a seat, and what they play with. */
export function SeatDialog(props: SeatDialogProps): ReactNode {
  const { seat, names, onChange, onClose } = props;
  const players = useArcade((state) => state.players);
  const [adding, setAdding] = useState(false);
  const choose = (next: Seating): void => {
    onChange(next);
    onClose();
  };
  const seatPerson = (name: string): Seating => ({ ...(isPerson(seat) && seat), name });
  if (adding) {
    return (
      <PromptDialog
        title={t('players.ask')}
        label={t('players.field')}
        submitLabel={t('versus.join')}
        onSubmit={(typed) => registerPlayer(typed).then((name) => onChange(seatPerson(name)))}
        onClose={onClose}
      />
    );
  }
  // Somebody has to be left to play.
  const bots = isPerson(seat) && names.length === 1 ? [] : STRENGTHS;
  return (
    <Dialog wide title={t('players.ask')} onClose={onClose}>
      <div className="seat-options">
        {players.map((name) => (
          <Button key={name} onClick={() => choose(seatPerson(name))}>
            <Emblem name={name} />
            <bdi>{name}</bdi>
          </Button>
        ))}
        {bots.map((bot) => (
          <Button key={bot} icon={Bot} onClick={() => choose({ bot })}>
            {t(`versus.bots.${bot}`)}
          </Button>
        ))}
      </div>
      {isPerson(seat) && (
        <div className="device-choice">
          <DeviceChoice {...props} seat={seat} />
        </div>
      )}
      <div className="dialog-actions">
        <Button icon={UserPlus} onClick={() => setAdding(true)}>
          {t('versus.newPlayer')}
        </Button>
        <Button autoFocus tone="primary" onClick={onClose}>
          {t('common.close')}
        </Button>
      </div>
    </Dialog>
  );
}
