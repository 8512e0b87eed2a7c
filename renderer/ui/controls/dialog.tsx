import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { GameId } from '../../../games/core/game';
import { t } from '../../../games/text/translate';
import { Button } from './button';

interface DialogProps {
  readonly title: string;
  readonly game?: GameId;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. Put its buttons in a `.dialog-actions` row. */
export function Dialog({ title, game, wide = false, onClose, children }: DialogProps): ReactNode {
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className="dialog-backdrop" data-game={game} data-modal>
      <Modal className="dialog-holder">
        <div className={`dialog ${wide ? 'wide' : ''}`}>
          <AriaDialog className="dialog-content">
            <Heading slot="title">{title}</Heading>
            {children}
          </AriaDialog>
        </div>
      </Modal>
    </ModalOverlay>
  );
}

interface ConfirmProps extends DialogProps {
  readonly confirmLabel: string;
  readonly onConfirm: () => void;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function ConfirmDialog({ confirmLabel, onConfirm, children, ...dialog }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <p className="muted">{children}</p>
      <div className="dialog-actions">
        <Button autoFocus onClick={dialog.onClose}>
          {t('common.cancel')}
        </Button>
        <Button tone="danger" onClick={confirm}>
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}

interface FormProps extends DialogProps {
  readonly submitLabel: string;
  /** Focuses the submit button, for a form whose defaults are valid. Otherwise a field should take the focus. */
  readonly focusesSubmit?: boolean;
  readonly onSubmit: () => void;
}

/** Submitting leaves it open, so that a field can be refused. */
export function FormDialog({ submitLabel, focusesSubmit, onSubmit, children, ...dialog }: FormProps): ReactNode {
  return (
    <Dialog {...dialog}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
        <div className="dialog-actions">
          <Button onClick={dialog.onClose}>{t('common.cancel')}</Button>
          <Button autoFocus={focusesSubmit} tone="primary" type="submit">
            {submitLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
