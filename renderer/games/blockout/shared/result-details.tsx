import type { ReactNode } from 'react';
import { COLOURS } from '../../../../games/blockout/classic/rules/bricks';
import { formatNumber, formatTime } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { type Stat, Stats } from '../../../ui/controls/stats';
import { useKeyLabel } from '../../../platform/input/key-labels';
import { currentBindings } from '../../../platform/data/arcade';
import type { ResultProps } from '../../../play/mode/game-module';
import { BrickPicture } from '../classic/legend';
import './result-details.css';
import { ScoreChart } from '../classic/score-chart';

interface ResultPanelProps extends ResultProps {
  /** The mode's own figures, and its pictures. */
  readonly stats?: readonly Stat[];
  readonly children: ReactNode;
}

export function ResultPanel({ run, earlierBest, stats = [], children }: ResultPanelProps): ReactNode {
  const { outcome, setup } = run;
  const labelOf = useKeyLabel();
  const restartKey = currentBindings().restart[0];
  const figure = (name: string): string => formatNumber(outcome.stats[name] ?? 0);
  return (
    <>
      <section className="panel stack blockout-result">
        <Stats
          items={[
            { label: t('blockout.result.walls'), value: figure('walls') },
            ...stats,
            { label: t('blockout.result.bestCombo'), value: figure('bestCombo') },
            { label: t('blockout.result.time'), value: formatTime(outcome.ticks) },
            { label: t('blockout.result.key'), value: <bdi className="selectable">{setup.key}</bdi> },
          ]}
        />
        {children}
        <ScoreChart run={run} best={earlierBest} />
      </section>
      {restartKey && (
        <p className="muted blockout-invitation">{t('blockout.result.invitation', { key: labelOf(restartKey) })}</p>
      )}
    </>
  );
}

export function ResultDetails(props: ResultProps): ReactNode {
  return (
    <ResultPanel {...props}>
      <ul className="brick-tally" aria-label={t('blockout.bricks.title')}>
        {COLOURS.map((colour) => (
          <li key={colour}>
            <BrickPicture colour={colour} /> <b>{formatNumber(props.run.outcome.stats[colour] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </ResultPanel>
  );
}
