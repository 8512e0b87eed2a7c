import type { ReactNode } from 'react';
import { WALLS_TO_ENDING, zoneOf } from '../../../../games/blockout/expedition/rules/catalogue';
import { highestOpenRank, PADDLE_KINDS, PADDLES, TOP_RANK } from '../../../../games/blockout/expedition/rules/ranks';
import { NEWEST } from '../../../../games/blockout/expedition/rules/revisions';
import { loadoutOf } from '../../../../games/blockout/expedition/rules/setup';
import type { Run } from '../../../../games/core/run';
import { useBestWin } from '../../../play/rank-picker';
import { hardshipOf, paddleName } from './loadout';
import type { Outcome } from '../../../../games/core/game';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { ResultPanel } from '../shared/result-details';
import { Build } from './cards/upgrades';
import type { ResultProps } from '../../../play/mode/result';

/** The heading of a run that reached the ending, even if it went on and lost. */
export function endingHeading({ stats: { walls = 0 } }: Outcome): string | undefined {
  return walls >= WALLS_TO_ENDING ? t('blockout.expedition.result.through') : undefined;
}

function reach(walls: number): string {
  if (walls >= WALLS_TO_ENDING) return t('blockout.expedition.result.ending');
  return t(`blockout.expedition.zones.${zoneOf(walls).id}`);
}

/** What a win has opened, or else what the next one would. */
function whatIsNext({ setup, outcome }: Run, bestWin: number): string {
  const { rank } = loadoutOf(setup.settings);
  if (endingHeading(outcome) && rank <= bestWin) {
    if (rank === TOP_RANK) return t('blockout.expedition.loadout.top');
    const opened = PADDLE_KINDS.find((kind) => PADDLES[kind].unlockedBy === rank);
    const next = t('blockout.expedition.loadout.nextRank', { rank: rank + 1, hardship: hardshipOf(rank + 1) });
    return opened ? `${next} ${t('blockout.expedition.loadout.paddleOpen', { paddle: paddleName(opened) })}` : next;
  }
  const toWin = highestOpenRank(bestWin);
  if (bestWin === TOP_RANK) return t('blockout.expedition.loadout.top');
  if (toWin === TOP_RANK)
    return t('blockout.expedition.loadout.nextRank', { rank: toWin, hardship: hardshipOf(toWin) });
  const locked = PADDLE_KINDS.find((kind) => PADDLES[kind].unlockedBy === toWin);
  const next = t('blockout.expedition.loadout.winFor', { rank: toWin, next: toWin + 1 });
  return locked ? `${next} ${t('blockout.expedition.loadout.nextPaddle', { paddle: paddleName(locked) })}` : next;
}

export function ResultDetails(props: ResultProps): ReactNode {
  const { stats } = props.run.outcome;
  const bestWin = useBestWin({ ...props.run.setup, rulesVersion: NEWEST.rulesVersion });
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
        {bestWin !== undefined && <p className="result-next">{whatIsNext(props.run, bestWin)}</p>}
      </div>
    </ResultPanel>
  );
}
