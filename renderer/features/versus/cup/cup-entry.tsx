import { Play, Trophy, UserPlus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CUP_SIZES } from '../../../../games/core/cup';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Emblem } from '../../../ui/players/emblem';
import { ask } from '../../../platform/ipc';
import { SeatDialog } from '../seats/seat-dialog';

/** Chooses the players of a new cup. */
export function CupEntry({ initial }: { readonly initial: readonly string[] }): ReactNode {
  const [players, setPlayers] = useState([...initial]);
  const [adding, setAdding] = useState(false);
  const isReady = players.length >= CUP_SIZES.least;
  return (
    <>
      <Trophy aria-hidden className="cup-mark" size={72} />
      <p className="panel cup-rules">{t('versus.cup.rules')}</p>
      <ul className="cup-players">
        {players.map((name) => (
          <li key={name} className="panel">
            <Emblem name={name} />
            <bdi>{name}</bdi>
            <IconButton
              icon={X}
              label={t('versus.cup.remove', { name })}
              onClick={() => setPlayers(players.filter((other) => other !== name))}
            />
          </li>
        ))}
      </ul>
      <div className="row">
        <Button
          data-autofocus={!isReady || undefined}
          className="large"
          icon={UserPlus}
          disabled={players.length === CUP_SIZES.most}
          onClick={() => setAdding(true)}
        >
          {t('versus.cup.add')}
        </Button>
        <Button
          data-autofocus
          className="large"
          tone="primary"
          icon={Play}
          disabled={!isReady}
          onClick={() => void ask('matches.setCup', { players })}
        >
          {t('versus.cup.start')}
        </Button>
      </div>
      {adding && (
        <SeatDialog
          taken={players}
          onPerson={(name) => setPlayers([...new Set([...players, name])])}
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
