import { Flag, Play } from 'lucide-react';
import { type ReactNode, use } from 'react';
import type { Run } from '../../games/core/run';
import { formatDate, formatScore } from '../../texts/format';
import { t } from '../../texts/translate';
import { Button } from '../components/button';
import { Dialog } from '../components/dialog';
import { Stats } from '../components/stats';
import { loadGame } from '../games/registry';
import { launchName } from '../play/launch-name';
import { race, watch } from '../state/launching';
import { goHome } from '../state/navigation';

/** What a replay file holds, once it has been checked. */
export default function OpenedDialog({ run, onClose }: { readonly run: Run; readonly onClose: () => void }): ReactNode {
  const { game } = run.setup;
  const module = use(loadGame(game));
  const leaveTo = (go: (run: Run) => void) => (): void => {
    onClose();
    goHome();
    go(run);
  };
  return (
    <Dialog game={game} title={t('replay.runBy', { name: run.player })} onClose={onClose}>
      <p>
        {t(`games.${game}.name`)}: {launchName(module, run)}
      </p>
      <Stats
        items={[
          { label: t('scores.result'), value: formatScore(game, run.outcome.score) },
          { label: t('scores.date'), value: formatDate(run.playedAt) },
        ]}
      />
      <p className="muted">
        {t('replay.checked')} {run.origin === 'imported' && t('replay.theirs')}
      </p>
      <div className="dialog-actions">
        <Button onClick={onClose}>{t('common.close')}</Button>
        <Button icon={Flag} onClick={leaveTo(race)}>
          {t('replay.race')}
        </Button>
        <Button autoFocus tone="primary" icon={Play} onClick={leaveTo(watch)}>
          {t('replay.watch')}
        </Button>
      </div>
    </Dialog>
  );
}
