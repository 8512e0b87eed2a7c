import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { gameIds } from '../../../games/core/registry';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { KeyButton } from '../../ui/controls/key-button';
import { PlayerButton } from '../../ui/players/player-badge';
import { changePreferences, currentBindings, useArcade } from '../../platform/data/arcade';
import { frontendOf } from '../../play/mode/frontend';
import { type Action, ACTIONS } from '../../platform/input/actions';
import { useKeyLabel } from '../../platform/input/key-labels';
import { bindKey, canSwap, type Refusal, refuseKey } from '../../platform/input/rebinding';

const SLOTS = [0, 1];

type Refused = Refusal & { readonly slot: number; readonly code: string };

function Binding({ action }: { readonly action: Action }): ReactNode {
  const bindings = currentBindings();
  const labelOf = useKeyLabel();
  const [refused, setRefused] = useState<Refused | null>(null);
  const name = t(`actions.${action}`);
  const bind = (slot: number, code: string): void => {
    const changed = Object.entries(bindKey(bindings, action, slot, code));
    changePreferences({ bindings: Object.fromEntries(changed.map(([bound, keys]) => [bound, [...keys]])) });
    setRefused(null);
  };
  const hear = (slot: number, code: string): void => {
    const refusal = refuseKey(bindings, action, code);
    if (refusal) setRefused({ ...refusal, slot, code });
    else bind(slot, code);
  };
  return (
    <li className="binding">
      <span>{name}</span>
      {SLOTS.map((slot) => (
        <KeyButton
          key={slot}
          action={name}
          code={bindings[action][slot]}
          onListen={() => setRefused(null)}
          onKey={(code) => hear(slot, code)}
        />
      ))}
      {refused && (
        <div className="row field-error">
          <p role="alert">
            {refused.reason === 'taken'
              ? t('settings.keyTaken', { key: labelOf(refused.code), action: t(`actions.${refused.by}`) })
              : t('settings.keyReserved', { key: labelOf(refused.code) })}
          </p>
          {refused.reason === 'taken' && canSwap(bindings, action, refused.slot, refused.code) && (
            <Button onClick={() => bind(refused.slot, refused.code)}>{t('settings.swap')}</Button>
          )}
        </div>
      )}
    </li>
  );
}

export function ControlSettings(): ReactNode {
  const { player } = useArcade();
  if (player === null) {
    return (
      <section className="panel stack">
        <h2>{t('help.controls')}</h2>
        <p className="muted">{t('settings.controlsNeedPlayer')}</p>
        <PlayerButton />
      </section>
    );
  }
  return (
    <section className="panel stack">
      <h2>{t('help.controls')}</h2>
      {gameIds()
        .map(frontendOf)
        .map(({ game, ControlSettings: Own }) => Own && <Own key={game} />)}
      <ul className="bindings" aria-label={t('help.controls')}>
        {ACTIONS.map((action) => (
          <Binding key={action} action={action} />
        ))}
      </ul>
      <Button icon={RotateCcw} onClick={() => changePreferences({ bindings: {} })}>
        {t('settings.resetKeys')}
      </Button>
    </section>
  );
}
