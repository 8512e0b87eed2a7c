import type { ReactNode } from 'react';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { type Stat, Stats } from '../../../ui/controls/stats';
import { useKeyLabel } from '../../../platform/input/key-labels';
import { currentBindings } from '../../../platform/data/arcade';
import './result-details.css';
import { ScoreChart } from './score-chart';
import type { ResultProps } from '../../../play/mode/result';

interface ResultPanelProps extends ResultProps {
  /** The mode's own statistics. Its pictures go in `children`. */
  readonly stats?: readonly Stat[];
  readonly children: ReactNode;
}

export function ResultPanel({ run, earlierBest, stats = [], children }: ResultPanelProps): ReactNode {
  const { outcome, setup } = run;
  const labelOf = useKeyLabel();
  const restartKey = currentBindings().restart[0];
  const stat = (name: string): string => formatNumber(outcome.stats[name] ?? 0);
  return (
    <>
      <section className="panel stack blockout-result">
        <Stats
          items={[
            { label: t('blockout.result.walls'), value: stat('walls') },
            ...stats,
            { label: t('blockout.result.bestCombo'), value: stat('bestCombo') },
            { label: t('blockout.result.time'), value: formatTime(outcome.ticks) },
            { label: t('blockout.result.key'), value: <bdi className="selectable">{setup.key}</bdi> },
          ]}
        />
        {children}
        <ScoreChart run={run} best={earlierBest} />
      </section>
      {restartKey && (
        <p className="muted blockout-again-hint">{t('blockout.result.invitation', { key: labelOf(restartKey) })}</p>
      )}
    </>
  );
}
