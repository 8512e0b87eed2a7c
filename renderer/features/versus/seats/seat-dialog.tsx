import { Bot, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { Emblem } from '../../../ui/players/emblem';
import { PromptDialog } from '../../../ui/controls/prompt-dialog';
import { setRoster, useArcade } from '../../../platform/data/arcade';
import { ask } from '../../../platform/ipc';

/** Adds the player if they are new, and gives their name as it is stored. */
export async function registerPlayer(typed: string): Promise<string> {
  const { name, roster } = await ask('matches.seat', { name: typed });
  setRoster(roster);
  return name;
}

interface SeatDialogProps {
  /** Names that are not offered. */
  readonly taken?: readonly string[];
  readonly onPerson: (name: string) => void;
  readonly onBot?: () => void;
  readonly onClose: () => void;
}

export function SeatDialog({ taken = [], onPerson, onBot, onClose }: SeatDialogProps): ReactNode {
  const players = useArcade((state) => state.players).filter((name) => !taken.includes(name));
  const [adding, setAdding] = useState(players.length === 0 && !onBot);
  const closing = (choose: () => void) => (): void => {
    choose();
    onClose();
  };
  if (adding) {
    return (
      <PromptDialog
        title={t('players.ask')}
        label={t('players.field')}
        submitLabel={t('versus.join')}
        onSubmit={(typed) => registerPlayer(typed).then(onPerson)}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t('players.ask')} onClose={onClose}>
      <div className="seat-options">
        {players.map((name) => (
          <Button key={name} onClick={closing(() => onPerson(name))}>
            <Emblem name={name} />
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        {onBot && (
          <Button icon={Bot} onClick={closing(onBot)}>
            {t('versus.addBot')}
          </Button>
        )}
        <Button autoFocus tone="primary" icon={UserPlus} onClick={() => setAdding(true)}>
          {t('versus.newPlayer')}
        </Button>
      </div>
    </Dialog>
  );
}
