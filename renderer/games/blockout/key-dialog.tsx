import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { cleanKey, MAX_KEY_LENGTH } from '../../../games/core/key';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { TextField } from '../../components/fields';

interface KeyDialogProps {
  readonly onKey: (key: string) => void;
  readonly onClose: () => void;
}

export function KeyDialog({ onKey, onClose }: KeyDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [refused, setRefused] = useState(false);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const key = cleanKey(text);
    if (key === null) setRefused(true);
    else onKey(key);
  };
  const error = refused && cleanKey(text) === null ? t('blockout.key.invalid', { most: MAX_KEY_LENGTH }) : undefined;
  return (
    <Dialog title={t('blockout.key.choose')} game="blockout" onClose={onClose}>
      <form className="stack" onSubmit={submit}>
        <TextField autoFocus label={t('blockout.key.label')} value={text} error={error} onChange={setText} />
        <div className="dialog-actions">
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button tone="primary" type="submit">
            {t('blockout.key.use')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
