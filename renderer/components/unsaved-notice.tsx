import { Download, Save, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedRun } from '../../electron/ipc/replies';
import { describeProblem, t } from '../../texts/translate';
import { ask } from '../state/ipc';
import { confirmExport, saveRun, type UnsavedRun } from '../state/saving';
import { showToast } from '../state/toasts';
import { Button } from './button';

export function Notice({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  return (
    <div className="notice">
      <TriangleAlert aria-hidden size={20} />
      <p role="alert" className="selectable">
        {text}
      </p>
      {children}
    </div>
  );
}

interface UnsavedNoticeProps {
  readonly run: UnsavedRun;
  readonly onSaved?: (saved: SavedRun) => void;
}

export function UnsavedNotice({ run: { entry, problem }, onSaved }: UnsavedNoticeProps): ReactNode {
  const game = t(`games.${entry.recording.setup.game}.name`);
  const retry = async (): Promise<void> => {
    const saved = await saveRun(entry);
    showToast(t(saved ? 'unsaved.saved' : 'unsaved.stillFailing'));
    if (saved) onSaved?.(saved);
  };
  return (
    <Notice text={t('unsaved.notice', { game, cause: describeProblem(problem) })}>
      <Button icon={Save} onClick={() => void retry()}>
        {t('unsaved.retry')}
      </Button>
      <Button icon={Download} onClick={() => void ask('runs.export', entry).then(confirmExport)}>
        {t('replay.export')}
      </Button>
    </Notice>
  );
}
