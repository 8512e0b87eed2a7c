import { Gamepad2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import type { Action } from '../../../platform/input/actions';
import { ActionKeys } from '../../../ui/controls/keys';
import { keySetsOf, padOf, useDevices } from './holders';
import { bindingsOf, keySets } from './key-sets';

export const MOVES = ['up', 'left', 'down', 'right'] as const;

export function SetKeys({
  set,
  actions = MOVES,
}: {
  readonly set: number;
  readonly actions?: readonly Action[];
}): ReactNode {
  return <ActionKeys actions={actions} bindings={bindingsOf([keySets()[set]!])} />;
}

export function padName(pad: number, connected: readonly number[]): string {
  return t('versus.devices.pad', { number: connected.indexOf(pad) + 1 });
}

interface DeviceLabelProps {
  readonly name: string;
  /** Everyone who plays. */
  readonly names: readonly string[];
  readonly actions?: readonly Action[];
}

/** A person's pad, or their keys. */
export function DeviceLabel({ name, names, actions }: DeviceLabelProps): ReactNode {
  const connected = useDevices();
  const [pad, set] = [padOf(name), keySetsOf(names)[names.indexOf(name)]];
  if (pad === undefined && set !== undefined) return <SetKeys set={set} actions={actions} />;
  return (
    <span className="pad-label">
      <Gamepad2 aria-hidden size={18} /> {pad === undefined ? t('versus.devices.noPad') : padName(pad, connected)}
    </span>
  );
}
