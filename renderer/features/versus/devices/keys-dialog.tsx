import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { changeSettings } from '../../../platform/data/arcade';
import { useKeyLabel } from '../../../platform/input/key-labels';
import { Button } from '../../../ui/controls/button';
import { Dialog } from '../../../ui/controls/dialog';
import { KeyButton } from '../../../ui/controls/key-button';
import './devices.css';
import { useDevices } from './holders';
import { isReserved, keySets, rebind, SET_ACTIONS, type SetAction } from './key-sets';

const actionName = (action: SetAction): string => (action === 'run' ? t('versus.keys.run') : t(`actions.${action}`));
const setName = (set: number): string => t('versus.keys.set', { number: set + 1 });

/** Changes the keyboard's sets. */
export function KeysDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  useDevices();
  const labelOf = useKeyLabel();
  const [refused, setRefused] = useState<string>();
  const sets = keySets();
  return (
    <Dialog wide title={t('versus.devices.keys')} onClose={onClose}>
      <table className="table key-sets" aria-label={t('versus.devices.keys')}>
        <thead>
          <tr>
            <th scope="col">{t('versus.keys.action')}</th>
            {sets.map((_, set) => (
              <th key={set} scope="col">
                {setName(set)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SET_ACTIONS.map((action) => (
            <tr key={action}>
              <th scope="row">{actionName(action)}</th>
              {sets.map((keys, set) => (
                <td key={set}>
                  <KeyButton
                    action={`${setName(set)}, ${actionName(action)}`}
                    code={keys[action]}
                    onListen={() => setRefused(undefined)}
                    onKey={(code) => (isReserved(code) ? setRefused(code) : rebind(set, action, code))}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {refused !== undefined && (
        <p role="alert" className="field-error">
          {t('settings.keyReserved', { key: labelOf(refused) })}
        </p>
      )}
      <div className="dialog-actions">
        <Button icon={RotateCcw} onClick={() => changeSettings({ keySets: [] })}>
          {t('settings.resetKeys')}
        </Button>
        <Button onClick={onClose}>{t('common.close')}</Button>
      </div>
    </Dialog>
  );
}
