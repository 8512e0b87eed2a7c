import type { ReactNode } from 'react';
import type { Action, Bindings } from '../../platform/input/actions';
import { useKeyLabel } from '../../platform/input/key-labels';
import { currentBindings } from '../../platform/data/arcade';

export function KeyCaps({ codes }: { readonly codes: readonly string[] }): ReactNode {
  const labelOf = useKeyLabel();
  return (
    <span className="key-caps">
      {[...new Set(codes.map(labelOf))].map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}

interface ActionKeysProps {
  readonly actions: readonly Action[];
  readonly all?: boolean;
  readonly bindings?: Bindings;
}

/** The first key of each action, or with `all` their second keys too. */
export function ActionKeys({ actions, all = false, bindings = currentBindings() }: ActionKeysProps): ReactNode {
  const slots = all ? [0, 1] : [0];
  return <KeyCaps codes={slots.flatMap((slot) => actions.flatMap((action) => bindings[action][slot] ?? []))} />;
}
