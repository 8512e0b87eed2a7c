import type { ReactNode } from 'react';
import { ActionKeys } from '../../ui/controls/keys';
import type { Action, Bindings } from '../../platform/input/actions';
import './prompt.css';

export interface Advice {
  readonly text: string;
  readonly actions: readonly Action[];
  readonly isUrgent?: boolean;
}

/** A line of advice in play. It stays mounted while there is none, so that a screen reader hears the next. */
export function Prompt({ advice, bindings }: { readonly advice?: Advice; readonly bindings?: Bindings }): ReactNode {
  return (
    <output className="prompt">
      {advice && (
        <span key={advice.text} data-urgent={advice.isUrgent}>
          {advice.actions.length > 0 && <ActionKeys actions={advice.actions} bindings={bindings} />}
          {advice.text}
        </span>
      )}
    </output>
  );
}
