import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { usePad } from '../../../platform/input/pad-target';
import { Button } from '../../../ui/controls/button';
import { DeviceLabel } from './device-label';
import './devices.css';
import { holderOf, holdPad, padOf, useDevices } from './holders';

/** Lets people take up pads again. A name that is pressed with a pad gets that pad, and with anything else the next one. */
export function PadClaims({ names }: { readonly names: readonly string[] }): ReactNode {
  const connected = useDevices();
  if (connected.length === 0 || names.length < 2) return null;
  const claim = (name: string): void => {
    const later = connected.filter((pad) => pad > (padOf(name) ?? -1));
    const free = later.find((pad) => !names.some((each) => each === holderOf(pad)));
    holdPad(name, usePad.getState().pressing ?? free);
  };
  return (
    <fieldset className="pad-claims">
      <legend className="muted">{t('versus.devices.claim')}</legend>
      {names.map((name) => (
        <Button key={name} onClick={() => claim(name)}>
          <bdi>{name}</bdi> <DeviceLabel name={name} names={names} />
        </Button>
      ))}
    </fieldset>
  );
}
