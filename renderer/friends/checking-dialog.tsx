import type { ReactNode } from 'react';
import { ProgressBar } from 'react-aria-components';
import { t } from '../../games/text/translate';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import './friends.css';

/** Stands while a pasted challenge is played again. How long that will take is not known. */
export function CheckingDialog({ onCancel }: { readonly onCancel: () => void }): ReactNode {
  return (
    <Dialog title={t('friends.checking')} onClose={onCancel}>
      <p className="muted">{t('friends.checkingNote')}</p>
      <ProgressBar isIndeterminate className="progress" aria-label={t('friends.checking')}>
        <div className="progress-fill checking-fill" />
      </ProgressBar>
      <div className="dialog-actions">
        <Button autoFocus onClick={onCancel}>
          {t('common.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
