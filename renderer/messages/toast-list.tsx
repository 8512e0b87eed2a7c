import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../games/text/translate';
import { dismiss, useToasts } from './toasts';
import { IconButton } from '../components/button';

export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  return (
    // The attribute keeps toasts reachable while a dialog is open.
    <div className="toasts" aria-live="polite" data-react-aria-top-layer>
      {toasts.map((toast) => (
        <div key={toast.text} className={`toast ${toast.tone}`} role={toast.tone === 'error' ? 'alert' : 'status'}>
          <span>{toast.text}</span>
          {toast.tone === 'error' && <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(toast)} />}
        </div>
      ))}
    </div>
  );
}
