import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import type { Transfer } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { ProgressBar } from '../../ui/controls/fields';
import { ask } from '../../platform/ipc';
import { closeModal, showModal, useModals } from '../../platform/navigation/modals';
import './transfer-dialog.css';

const KIND = 'transfer';
const useTransfer = create<{ transfer?: Transfer }>(() => ({}));

/** Stays open until the main process has stopped, since only it knows whether Cancel came in time. */
function TransferDialog(): ReactNode {
  const { ticket, direction, fileName, step, percent } = useTransfer().transfer!;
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

export function showTransfer(transfer: Transfer | null): void {
  if (!transfer) return closeModal(KIND);
  useTransfer.setState({ transfer });
  if (!useModals.getState().modals.some(({ kind }) => kind === KIND)) showModal(KIND, () => <TransferDialog />);
}
