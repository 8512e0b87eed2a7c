import { Play, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { WaitingRun } from '../../electron/contract/replies';
import type { GameId } from '../../games/core/game';
import { formatTime } from '../../games/core/formatting/score-text';
import { gameText, t } from '../../games/text/translate';
import { Button, IconButton } from '../ui/controls/button';
import { ConfirmDialog, Dialog } from '../ui/controls/dialog';
import { ask } from '../platform/ipc';
import { continuation } from './launch';
import { goTo } from '../platform/navigation/places';
import { modeFrontendOf } from './mode/frontend';
import type { PlayPlace } from './places';
import './waiting-runs.css';

function describe({ board, key, ticks }: WaitingRun): string {
  const name = modeFrontendOf(board).boardName(board);
  // Runs on random keys share a board's name.
  const level = board.key === null && board.title === '' && key !== '' ? `${name} (${key})` : name;
  return t('waiting.run', { level, time: formatTime(ticks) });
}

interface RunProps {
  readonly run: WaitingRun;
  readonly onClose: () => void;
}

export function DiscardDialog({ run, onClose }: RunProps): ReactNode {
  return (
    <ConfirmDialog
      game={run.board.game}
      title={t('waiting.discardTitle')}
      confirmLabel={t('waiting.discard')}
      onConfirm={() => void ask('runs.discard', { id: run.id })}
      onClose={onClose}
    >
      <bdi>{describe(run)}</bdi> {t('waiting.discardNote')}
    </ConfirmDialog>
  );
}

interface ChoiceProps extends RunProps {
  readonly onContinue: (place: PlayPlace) => void;
  /** Called once the waiting run has been ended, unless it is kept. */
  readonly onStartOver: () => void;
  /** A new run would be on another level, so the one that waits can go on waiting. */
  readonly isKept?: boolean;
}

/** Asks whether to continue or start over, when the player has a suspended run on this level or in this mode. */
export function ContinueDialog({ run, onContinue, onStartOver, isKept = false, onClose }: ChoiceProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const once = (act: () => Promise<void>) => (): void => {
    if (busy) return;
    setBusy(true);
    void act().finally(() => setBusy(false));
  };
  return (
    <Dialog game={run.board.game} title={t('waiting.title')} onClose={onClose}>
      <p>
        <bdi>{describe(run)}</bdi>
      </p>
      <p className="muted">{t(isKept ? 'waiting.newRunNote' : 'waiting.startOverNote')}</p>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.cancel')}</Button>
        <Button onClick={isKept ? onStartOver : once(() => ask('runs.discard', { id: run.id }).then(onStartOver))}>
          {t(isKept ? 'waiting.newRun' : 'waiting.startOver')}
        </Button>
        <Button autoFocus tone="primary" icon={Play} onClick={once(() => continuation(run.id).then(onContinue))}>
          {t('launcher.continue')}
        </Button>
      </div>
    </Dialog>
  );
}

export function WaitingList({
  game,
  runs,
  onClose,
}: {
  game: GameId;
  runs: readonly WaitingRun[];
  onClose: () => void;
}): ReactNode {
  const [discarding, setDiscarding] = useState<WaitingRun>();
  return (
    <Dialog game={game} title={t('waiting.listTitle', { game: gameText(game, 'name') })} onClose={onClose}>
      <ul className="waiting-runs">
        {runs.map((run) => (
          <li key={run.id}>
            <Button icon={Play} onClick={() => void continuation(run.id).then(goTo)}>
              <bdi>{describe(run)}</bdi>
            </Button>
            <IconButton
              icon={X}
              label={t('waiting.discardRun', { run: describe(run) })}
              onClick={() => setDiscarding(run)}
            />
          </li>
        ))}
      </ul>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
      </div>
      {discarding && <DiscardDialog run={discarding} onClose={() => setDiscarding(undefined)} />}
    </Dialog>
  );
}
