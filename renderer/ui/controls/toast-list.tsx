import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { IconButton } from './button';
import { dismiss, useToasts } from '../../platform/navigation/toasts';

/** Errors have a strip of their own under the screen, so that they cover nothing. Notes float, and let clicks through. */
export function Toasts(): ReactNode {
  const toasts = useToasts((state) => state.toasts);
  const [errors, notes] = ['error', 'note'].map((kind) => toasts.filter(({ tone }) => tone === kind));
  return (
    // The attribute keeps toasts reachable while a dialog is open.
    <div className="toasts" aria-live="polite" data-react-aria-top-layer>
      <div className="toast-notes">
        {notes!.map(({ text }) => (
          <output key={text} className="toast note">
            {text}
          </output>
        ))}
      </div>
      {errors!.map((toast) => (
        <div key={toast.text} className="toast error" role="alert">
          <span>{toast.text}</span>
          <IconButton icon={X} label={t('common.dismiss')} onClick={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}
