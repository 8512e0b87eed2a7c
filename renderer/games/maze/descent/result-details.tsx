import { type ReactNode, useMemo } from 'react';
import type { Outcome } from '../../../../games/core/game';
import type { Run } from '../../../../games/core/run';
import { lastFloor, NEWEST } from '../../../../games/maze/descent/rules/revisions';
import { descentRules } from '../../../../games/maze/descent/rules/rules';
import { chartOf } from '../../../../games/maze/descent/view/scenes/chart';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { Stats } from '../../../ui/controls/stats';
import { catchUpWithLog, useReplayed } from '../../../platform/stage/catch-up';
import { useBestWin } from '../../../play/rank-picker';
import { KeyButton } from '../shared/key-button';
import { rankOf } from './launch';
import { Icon, Pixels } from './picture';

export function resultHeading({ stats: { depth = 1, won, panes } }: Outcome): string {
  if (won) return depth > lastFloor(NEWEST) ? t('maze.descent.wonAndOn', { depth }) : t('maze.descent.wonHeading');
  return t(panes === 0 ? 'maze.descent.brokenHeading' : 'maze.descent.heading', { depth });
}

export function ResultDetails({ run }: { readonly run: Run }): ReactNode {
  const { stats, ticks } = run.outcome;
  const end = useReplayed(run, ({ setup, inputs }) => catchUpWithLog(descentRules, setup, inputs));
  const paintChart = useMemo(() => end && (() => chartOf(end.level, end.state)), [end]);
  const rank = rankOf(run.setup);
  const opensRank = useBestWin(run.setup) === rank && stats.won === 1 && rank < NEWEST.ranks.length;
  const items = (['treasures', 'bites', stats.spent ? 'spent' : 'lost'] as const).map((stat) => ({
    label: t(`maze.descent.result.${stat}`),
    value: formatNumber(stats[stat]!),
  }));
  return (
    <div className="panel descent-result">
      <figure aria-label={t('maze.descent.result.chart')}>
        <Pixels paint={paintChart} className="descent-chart" />
      </figure>
      <div className="stack">
        <Stats items={[{ label: t('maze.descent.result.time'), value: formatTime(ticks) }, ...items]} />
        <div className="row">
          {end?.state.relics.map((relic) => (
            <span key={relic} title={t(`maze.descent.relics.${relic}.name`)}>
              <Icon name={relic} />
              <span className="visually-hidden">{t(`maze.descent.relics.${relic}.name`)}</span>
            </span>
          ))}
          {opensRank && <span className="badge">{t('maze.descent.result.opened', { rank: rank + 1 })}</span>}
          <KeyButton setup={run.setup} />
        </div>
      </div>
    </div>
  );
}
