import { lazy, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Transfer } from '../../../electron/contract/replies';
import { closeModal, showModal, useModals } from '../../platform/navigation/modals';

const KIND = 'transfer';
const useTransfer = create<{ transfer?: Transfer }>(() => ({}));
const TransferDialog = lazy(() => import('./transfer-dialog'));

function CurrentTransfer(): ReactNode {
  return <TransferDialog {...useTransfer().transfer!} />;
}

export function showTransfer(transfer: Transfer | null): void {
  if (!transfer) return closeModal(KIND);
  useTransfer.setState({ transfer });
  if (!useModals.getState().modals.some(({ kind }) => kind === KIND)) showModal(KIND, () => <CurrentTransfer />);
}
