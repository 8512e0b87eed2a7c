import { lazy } from 'react';
import type { Notices } from '../../../electron/contract/contract';
import type { OpenResult } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { describeProblem } from '../../../games/core/formatting/problem-text';
import { changeSettings, setRoster } from '../../platform/data/arcade';
import { ask, unwrap } from '../../platform/ipc';
import { frontendOf } from '../../play/mode/frontend';
import { showToast } from '../../platform/navigation/toasts';
import { openGame, watch } from '../../play/launch';
import { showModal } from '../../platform/navigation/modals';
import { goHome, goTo } from '../../platform/navigation/places';
import { showTransfer } from './show-transfer';
import { isRound } from '../../../games/core/registry';

const OpenedDialog = lazy(() => import('../replay/opened-dialog'));

async function open(result: OpenResult): Promise<void> {
  switch (result.kind) {
    case 'game-files':
      return frontendOf(result.game).showFiles?.(result.report, result.startAtOnce);
    case 'game':
      goHome();
      return openGame(result.game);
    case 'replay':
      if (!result.startAtOnce && !isRound(result.run.setup))
        return showModal('replay', (close) => <OpenedDialog run={result.run} onClose={close} />);
      goHome();
      return watch(result.run);
    case 'versus': {
      const { openVersus } = await import('../versus/open-versus');
      if (!(await openVersus(result.rival, result.subjects))) await openAll(result.subjects);
      return;
    }
    case 'player':
      goHome();
      return setRoster(result.roster);
    case 'merged': {
      const { firstCause, kept, settings, ...counts } = result.merged;
      setRoster(result.roster);
      if (settings) changeSettings(settings);
      if (kept.length > 0) showToast(kept.map((problem) => describeProblem(problem)).join(' '), 'error');
      if (firstCause)
        showToast(t('data.leftOut', { number: counts.refused, cause: describeProblem(firstCause) }), 'error');
      return showToast(t('data.merged', counts));
    }
    case 'cancelled':
      return showToast(t('data.cancelled'));
    case 'refusal':
      return showToast(t('data.refused', { file: result.fileName, cause: describeProblem(result.problem) }), 'error');
  }
}

export async function openAll(results: readonly OpenResult[]): Promise<void> {
  for (const result of results) await open(result);
}

export async function openDropped(files: File[]): Promise<void> {
  await openAll(unwrap(await window.arcade.openDropped(files)).value);
}

/** Resolves once the first screen is known, or as soon as an import has progress to show. */
export async function watchOpenRequests(): Promise<void> {
  const collect = async (): Promise<void> => openAll(await ask('app.openRequested'));
  window.arcade.listen('openRequested', () => void collect());
  const transferBegun = new Promise<void>((resolve) => {
    window.arcade.listen('transfer', (transfer) => {
      showTransfer(transfer);
      resolve();
    });
  });
  await Promise.race([collect(), transferBegun]);
}

export async function runMenuCommand(command: Notices['menu']): Promise<void> {
  if (typeof command === 'object') return frontendOf(command.game).runMenuCommand?.(command.command);
  if (command === 'openReplay') return openAll(await ask('runs.open'));
  // A game in progress is suspended, and waits on the launcher.
  goHome();
  if (command !== 'launcher') goTo({ screen: command });
}
