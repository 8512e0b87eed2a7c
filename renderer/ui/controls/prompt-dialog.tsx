import { type ReactNode, useState } from 'react';
import type { GameId } from '../../../games/core/game';
import { t } from '../../../games/text/translate';
import { FormDialog } from './dialog';
import { TextField } from './fields';
import { describeFault } from '../../platform/navigation/toasts';

interface PromptProps {
  readonly title: string;
  readonly label: string;
  readonly game?: GameId;
  readonly initial?: string;
  readonly submitLabel?: string;
  /** A rejection is shown beside the field, and the dialog stays open. */
  readonly onSubmit: (text: string) => Promise<unknown>;
  readonly onClose: () => void;
}

export function PromptDialog({ label, initial = '', submitLabel, onSubmit, ...dialog }: PromptProps): ReactNode {
  const [text, setText] = useState(initial);
  const [error, setError] = useState<string>();
  const submit = (): void => {
    onSubmit(text).then(dialog.onClose, (cause: unknown) => setError(describeFault(cause)));
  };
  return (
    <FormDialog {...dialog} submitLabel={submitLabel ?? t('common.save')} onSubmit={submit}>
      <TextField
        autoFocus
        label={label}
        value={text}
        error={error}
        onChange={(value) => {
          setText(value);
          setError(undefined);
        }}
      />
    </FormDialog>
  );
}
