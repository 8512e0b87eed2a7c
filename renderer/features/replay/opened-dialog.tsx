import { Flag, Play } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Run } from '../../../games/core/run';
import { formatDate } from '../../../games/text/format';
import { formatScore } from '../../../games/core/formatting/score-text';
import { gameText, t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { Dialog } from '../../ui/controls/dialog';
import { Stats } from '../../ui/controls/stats';
import { useData } from '../../platform/data/use-data';
import { LevelScores } from '../friends/level-scores';
import { launchName } from '../../play/mode/frontend';
import { runWarnings, race, watch } from '../../play/launch';
import { goHome } from '../../platform/navigation/places';

/** What a replay file holds, once it has been checked. */
export default function OpenedDialog({ run, onClose }: { readonly run: Run; readonly onClose: () => void }): ReactNode {
  const { game } = run.setup;
  const scores = useData('friends.scores', { setup: run.setup, ids: [run.id] }).data ?? [];
  const leaveTo = (go: (run: Run) => void) => (): void => {
    onClose();
    goHome();
    go(run);
  };
  return (
    <Dialog game={game} title={t('replay.runBy', { name: run.player })} onClose={onClose}>
      <p>
        {gameText(game, 'name')}: {launchName(run)}
        {runWarnings(run.outcome).map((flaw) => (
          <Fragment key={flaw}>
            {' '}
            <span className="badge">{flaw}</span>
          </Fragment>
        ))}
      </p>
      <Stats
        items={[
          { label: t('scores.result'), value: formatScore(run.setup, run.outcome.score) },
          { label: t('scores.date'), value: formatDate(run.playedAt) },
        ]}
      />
      {scores.length > 1 && <LevelScores ruleSet={run.setup} scores={scores} ids={[run.id]} />}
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
