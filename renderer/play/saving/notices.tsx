import type { UseQueryResult } from '@tanstack/react-query';
import { Download, RotateCcw, Save, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SavedRun } from '../../../electron/contract/replies';
import { toProblemData } from '../../../games/core/problem';
import { gameText, t } from '../../../games/text/translate';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { Button } from '../../ui/controls/button';
import { ask } from '../../platform/ipc';
import { isUnsaved, storeAgain, type UnsavedRun } from './unsaved-runs';
import { confirmExport, showToast } from '../../platform/navigation/toasts';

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

export function UnsavedNotice({ run, onSaved }: UnsavedNoticeProps): ReactNode {
  const { entry, problem } = run;
  const game = gameText(entry.recording.setup.game, 'name');
  const retry = async (): Promise<void> => {
    const saved = await storeAgain(run);
    showToast(t(isUnsaved(entry.recording.id) ? 'unsaved.stillFailing' : 'unsaved.saved'));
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

/** Shown in place of missing data: "Loading" after a delay, or the error and a retry button. */
export function DataStatus({ of }: { readonly of: readonly UseQueryResult[] }): ReactNode {
  const failed = of.filter(({ isError }) => isError);
  if (failed[0]) {
    return (
      <Notice text={describeProblem(toProblemData(failed[0].error))}>
        <Button icon={RotateCcw} onClick={() => failed.forEach(({ refetch }) => void refetch())}>
          {t('common.retry')}
        </Button>
      </Notice>
    );
  }
  return of.some(({ isPending }) => isPending) && <output className="loading">{t('common.loading')}</output>;
}
