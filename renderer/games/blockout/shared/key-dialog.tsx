import { type ReactNode, useState } from 'react';
import { cleanKey, MAX_KEY_LENGTH } from '../../../../games/core/key';
import { t } from '../../../../games/text/translate';
import { FormDialog } from '../../../ui/controls/dialog';
import { TextField } from '../../../ui/controls/fields';
import { readCode } from '../../../play/read-code';
import { chosenLaunch, type Mode } from './launch';
import type { Launch } from '../../../play/mode/launch';

interface KeyDialogProps {
  readonly mode: Mode;
  readonly onChoose: (launch: Launch) => void;
  readonly onClose: () => void;
}

export function KeyDialog({ mode, onChoose, onClose }: KeyDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const submit = (): void => {
    const { coded, refusal } = readCode(text, 'blockout');
    const key = cleanKey(text);
    if (coded) onChoose(coded);
    else if (refusal || key === null) setError(refusal ?? t('blockout.key.invalid', { most: MAX_KEY_LENGTH }));
    else onChoose(chosenLaunch(mode, key));
  };
  return (
    <FormDialog
      title={t('blockout.key.choose')}
      game="blockout"
      submitLabel={t('blockout.key.use')}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="muted">{t('blockout.key.hint')}</p>
      <TextField
        autoFocus
        label={t('blockout.key.label')}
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
