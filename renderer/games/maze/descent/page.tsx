import { CalendarCheck, CalendarDays, Flame, KeyRound, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { dailyKey } from '../../../../games/core/challenges/challenges';
import type { Outcome } from '../../../../games/core/game';
import { descentSetup, NEWEST } from '../../../../games/maze/descent/rules/revisions';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Screen } from '../../../ui/screen/screen';
import { Stats } from '../../../ui/controls/stats';
import { useData } from '../../../platform/data/use-data';
import { useToday } from '../../../platform/data/use-today';
import { continuation, play } from '../../../play/launch';
import { goTo } from '../../../platform/navigation/places';
import { KeyDialog } from '../../../play/key-dialog';
import { RankPicker, useBestWin } from '../../../play/rank-picker';
import { MAX_KEY_LENGTH } from '../../../../games/core/key';
import { chosenDescent, randomDescent } from './launch';
import { DescentPicture } from './picture';
import { descent } from '../../../../games/maze/descent/mode';
import { modeOf } from '../../../../games/core/registry';

const RANKS = ['first', 'second', 'third', 'fourth', 'fifth'] as const;

function describe({ score, stats }: Outcome): string {
  return `${formatNumber(score)} · ${t('maze.descent.floor', { depth: stats.depth! })}`;
}

export default function DescentPage(): ReactNode {
  const [asksKey, setAsksKey] = useState(false);
  const [chosenRank, setRank] = useState<number>();
  const bestWin = useBestWin({ game: 'maze', rulesVersion: NEWEST.rulesVersion });
  const rank = Math.min(chosenRank ?? Infinity, (bestWin ?? 0) + 1, NEWEST.ranks.length);
  const daily = chosenDescent(dailyKey(useToday()));
  // Every random key shares one board, so any of them finds its best.
  const best = useData('runs.best', { setup: descentSetup('any', false, rank) }).data;
  const today = useData('runs.best', { setup: daily.setup }).data;
  const runs = useData('runs.waiting', { game: 'maze' });
  const waiting = runs.data?.find(({ board }) => modeOf(board) === descent);
  const records = [
    ...(best ? [{ label: t('maze.descent.best'), value: describe(best.outcome) }] : []),
    ...(today ? [{ label: t('maze.descent.today'), value: describe(today.outcome) }] : []),
  ];
  return (
    <Screen title={t('maze.descent.name')} game="maze" className="descent-page">
      <DescentPicture />
      <div className="panel stack">
        <h2>{t('maze.descent.about')}</h2>
        <p className="muted">{t('maze.descent.goal')}</p>
        {!runs.isPending && bestWin !== undefined && (
          <div className="descent-actions">
            {waiting && (
              <Button
                data-autofocus
                tone="primary"
                className="large"
                icon={Play}
                onClick={() => void continuation(waiting.id).then(goTo)}
              >
                {t('maze.descent.waiting', { time: formatTime(waiting.ticks) })}
              </Button>
            )}
            <Button
              tone={waiting ? 'plain' : 'primary'}
              className={waiting ? '' : 'large'}
              icon={Flame}
              onClick={() => play(randomDescent(rank))}
            >
              {t('maze.descent.start')}
            </Button>
            <Button icon={today ? CalendarCheck : CalendarDays} onClick={() => play(daily)}>
              {t('maze.descent.daily')}
            </Button>
            <Button icon={KeyRound} onClick={() => setAsksKey(true)}>
              {t('maze.descent.key')}
            </Button>
            <div className="descent-rank">
              <RankPicker rank={rank} topRank={NEWEST.ranks.length} bestWin={bestWin} onChange={setRank} />
              <p className="muted">{t(`maze.descent.ranks.${RANKS[rank - 1]!}`)}</p>
            </div>
          </div>
        )}
        {records.length > 0 && <Stats items={records} />}
      </div>
      {asksKey && (
        <KeyDialog
          game="maze"
          title={t('maze.descent.name')}
          label={t('maze.descent.key')}
          submitLabel={t('maze.descent.start')}
          invalidKey={t('maze.descent.badKey', { most: MAX_KEY_LENGTH })}
          keyLaunch={(key) => chosenDescent(key, rank)}
          onChoose={play}
          onClose={() => setAsksKey(false)}
        />
      )}
    </Screen>
  );
}
