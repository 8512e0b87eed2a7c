import { Download, Film, Play, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { MatchSummary } from '../../../electron/contract/match-channels';
import { formatDate } from '../../../games/text/format';
import { gameText, t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { ConfirmDialog, Dialog } from '../../ui/controls/dialog';
import { ask } from '../../platform/ipc';
import { useData } from '../../platform/data/use-data';
import { launchName } from '../../play/mode/frontend';
import { DataStatus } from '../../play/saving/notices';
import { continueMatch, pairingOf, verdictOf, watchStored } from './seats/start-match';
import { isRound } from '../../../games/core/registry';
import { confirmExport } from '../../platform/navigation/toasts';

function MatchRow({ match, onDiscard }: { readonly match: MatchSummary; readonly onDiscard: () => void }): ReactNode {
  const { id, setup, contenders, verdict, beganAt } = match;
  return (
    <li data-game={setup.game}>
      <p id={`match-${id}`}>
        <strong>{[pairingOf(match), ...(verdict ? [verdictOf(contenders, verdict.winner)] : [])].join(' · ')}</strong>
        <span className="muted">
          {[gameText(setup.game, 'name'), launchName(match), formatDate(beganAt)].join(' · ')}
        </span>
      </p>
      <Button
        tone={verdict ? 'plain' : 'primary'}
        icon={verdict ? Film : Play}
        aria-describedby={`match-${id}`}
        onClick={() => void (verdict ? watchStored(match) : continueMatch(match))}
      >
        {t(verdict ? 'replay.watch' : 'launcher.continue')}
      </Button>
      {verdict && isRound(setup) && (
        <IconButton
          icon={Download}
          label={t('replay.export')}
          onClick={() => void ask('rounds.export', { id }).then(confirmExport)}
        />
      )}
      {!verdict && (
        <IconButton icon={X} label={t('waiting.discardRun', { run: pairingOf(match) })} onClick={onDiscard} />
      )}
    </li>
  );
}

/** Suspended matches, and then the latest finished ones. */
export function MatchList({ onClose }: { readonly onClose: () => void }): ReactNode {
  const lists = [useData('matches.waiting'), useData('matches.latest')];
  const matches = lists.flatMap(({ data }) => data ?? []);
  const [discarding, setDiscarding] = useState<MatchSummary>();
  return (
    <Dialog wide title={t('versus.matches')} onClose={onClose}>
      <ul className="match-list">
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} onDiscard={() => setDiscarding(match)} />
        ))}
      </ul>
      {matches.length === 0 && lists.every(({ data }) => data) && <p className="muted">{t('versus.noMatches')}</p>}
      <DataStatus of={lists} />
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
      </div>
      {discarding && (
        <ConfirmDialog
          title={t('versus.discardTitle')}
          confirmLabel={t('waiting.discard')}
          onConfirm={() => void ask('matches.discard', { id: discarding.id })}
          onClose={() => setDiscarding(undefined)}
        >
          {t(isRound(discarding.setup) ? 'versus.discardRoundNote' : 'versus.discardNote')}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
