import type { ReactNode } from 'react';
import { WALLS_TO_ENDING, zoneOf } from '../../../../games/blockout/expedition/rules/catalogue';
import type { Outcome } from '../../../../games/core/game';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ResultPanel } from '../shared/result-details';
import { Build } from './upgrades';
import type { ResultProps } from '../../../play/mode/result';

/** The heading of a run that reached the ending, even if it went on and lost. */
export function endingHeading({ stats: { walls = 0 } }: Outcome): string | undefined {
  return walls >= WALLS_TO_ENDING ? t('blockout.expedition.result.through') : undefined;
}

function reach(walls: number): string {
  if (walls >= WALLS_TO_ENDING) return t('blockout.expedition.result.ending');
  return t(`blockout.expedition.zones.${zoneOf(walls).id}`);
}

export function ResultDetails(props: ResultProps): ReactNode {
  const { stats } = props.run.outcome;
  const { walls = 0, bosses = 0, bricks = 0 } = stats;
  return (
    <ResultPanel
      {...props}
      stats={[
        { label: t('blockout.expedition.result.reached'), value: reach(walls) },
        { label: t('blockout.expedition.help.bosses'), value: formatNumber(bosses) },
        { label: t('blockout.bricks.title'), value: formatNumber(bricks) },
      ]}
    >
      <div className="result-build">
        <Build stacks={stats} />
      </div>
    </ResultPanel>
  );
}
