import { type ReactNode, useState } from 'react';
import type { Transfer } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { ProgressBar } from '../../ui/controls/fields';
import { ask } from '../../platform/ipc';
import './transfer-dialog.css';

/** Stays open until the main process has stopped, since only it knows whether Cancel came in time. */
export default function TransferDialog({ ticket, direction, fileName, step, percent }: Transfer): ReactNode {
  const [cancelled, setCancelled] = useState(false);
  const title = t(`data.transfer.${direction}`);
  const cancel = (): void => {
    setCancelled(true);
    void ask('jobs.cancel', { ticket });
  };
  return (
    <Dialog title={title} onClose={cancel}>
      <p className="transfer-file">{fileName}</p>
      <ProgressBar label={title} share={direction === 'check' ? undefined : percent / 100} />
      <p className="transfer-step muted">
        <output>{t(`data.transfer.${cancelled && step !== 'finishing' ? 'cancelling' : step}`)}</output>
        {direction !== 'check' && <span aria-hidden>{percent}%</span>}
      </p>
      <div className="dialog-actions">
        <Button autoFocus disabled={step === 'finishing'} onClick={cancel}>
          {t('common.cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
