import { type ReactNode, useState } from 'react';
import { cleanKey, MAX_KEY_LENGTH } from '../../../../games/core/key';
import { t } from '../../../../games/text/translate';
import { FormDialog } from '../../../ui/controls/dialog';
import { TextField } from '../../../ui/controls/fields';
import { readCode } from '../../../play/read-code';
import { play } from '../../../play/launch';
import { chosenDescent } from './launch';

export function KeyDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const submit = (): void => {
    const { coded, refusal } = readCode(text, 'maze');
    const key = cleanKey(text);
    if (coded) play(coded);
    else if (refusal || key === null) setError(refusal ?? t('maze.descent.badKey', { most: MAX_KEY_LENGTH }));
    else play(chosenDescent(key));
  };
  return (
    <FormDialog
      title={t('maze.descent.name')}
      game="maze"
      submitLabel={t('maze.descent.start')}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        autoFocus
        label={t('maze.descent.key')}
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
