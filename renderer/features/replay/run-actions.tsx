import { Download, Flag, Play, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Outcome } from '../../../games/core/game';
import type { Run } from '../../../games/core/run';
import { t } from '../../../games/text/translate';
import { IconButton } from '../../ui/controls/button';
import { ask } from '../../platform/ipc';
import { copyChallenge } from '../friends/sharing';
import { confirmExport } from '../../platform/navigation/toasts';
import { race, watch } from '../../play/launch';
import './run-table.css';

export function ExportButton({ runId }: { readonly runId: string }): ReactNode {
  return (
    <IconButton
      icon={Download}
      label={t('replay.export')}
      onClick={() => void ask('runs.export', { id: runId }).then(confirmExport)}
    />
  );
}

/** The buttons on a row of a board or of the history. */
export function RunActions({ runId, outcome }: { readonly runId: string; readonly outcome: Outcome }): ReactNode {
  const withRun = (act: (run: Run) => void) => (): void =>
    void ask('runs.find', { id: runId }).then((run) => run && act(run));
  return (
    <div className="run-actions">
      <IconButton icon={Play} data-focus-id={`watch ${runId}`} label={t('replay.watch')} onClick={withRun(watch)} />
      <IconButton icon={Flag} data-focus-id={`race ${runId}`} label={t('replay.race')} onClick={withRun(race)} />
      <ExportButton runId={runId} />
      {outcome.rank && !outcome.assisted && (
        <IconButton icon={Send} label={t('friends.copy')} onClick={withRun((run) => void copyChallenge(run))} />
      )}
    </div>
  );
}
