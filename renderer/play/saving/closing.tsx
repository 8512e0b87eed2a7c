import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { ask } from '../../platform/ipc';
import { storeEverything, useUnsaved } from './unsaved-runs';
import { UnsavedNotice } from './notices';
import { showModal } from '../../platform/navigation/modals';

function UnsavedDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const runs = useUnsaved((state) => state.runs);
  return (
    <Dialog wide title={t(runs.length > 0 ? 'unsaved.closingTitle' : 'unsaved.saved')} onClose={onClose}>
      {runs.map((run) => (
        <UnsavedNotice key={run.entry.recording.id} run={run} />
      ))}
      <div className="dialog-actions">
        <Button autoFocus onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button tone={runs.length > 0 ? 'danger' : 'primary'} onClick={() => void ask('app.close', { agreed: true })}>
          {t(runs.length > 0 ? 'unsaved.quitAnyway' : 'launcher.quit')}
        </Button>
      </div>
    </Dialog>
  );
}

async function answerClosing(): Promise<void> {
  // A running game gets the same notice, perhaps after this handler, and saves itself.
  await new Promise((resolve) => setTimeout(resolve));
  const agreed = await storeEverything();
  if (!agreed) showModal('closing', (close) => <UnsavedDialog onClose={close} />);
  await ask('app.close', { agreed });
}

let listening = false;

/** Call before a run begins. Until then there is nothing to lose, and the main process does not ask. */
export function guardClosing(): void {
  if (!listening) window.arcade.listen('closing', () => void answerClosing());
  listening = true;
}
