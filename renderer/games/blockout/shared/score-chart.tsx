import type { ReactNode } from 'react';
import { LogSource } from '../../../../games/core/input-log';
import { Playthrough } from '../../../../games/core/playthrough';
import type { Run } from '../../../../games/core/run';
import { rulesFor } from '../../../../games/core/registry';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { type ChartPoint, LineChart } from '../../../ui/controls/line-chart';
import { inSlices, stepTowards, useReplayed } from '../../../platform/stage/catch-up';

const SAMPLES = 160;

async function scoreOverTime({ setup, inputs, outcome }: Run): Promise<ChartPoint[]> {
  const playthrough = new Playthrough(rulesFor(setup), setup, new LogSource(inputs));
  const points: ChartPoint[] = [];
  const read = (): boolean => {
    const tick = Math.ceil((outcome.ticks * points.length) / SAMPLES);
    if (!stepTowards(playthrough, tick)) points.push([playthrough.tick, playthrough.outcome().score]);
    return points.length <= SAMPLES;
  };
  await inSlices(read);
  return points;
}

export function ScoreChart({ run, best }: { readonly run: Run; readonly best: Run | null }): ReactNode {
  const points = useReplayed(run, scoreOverTime) ?? [];
  const bestPoints = useReplayed(best, async (other) => other && scoreOverTime(other));
  return (
    <LineChart
      title={t('result.scoreOverTime')}
      main={{ name: t('result.thisRun'), points }}
      // The axes are known before the run has been played again, and the line only after.
      covers={[
        [0, 0],
        [run.outcome.ticks, run.outcome.score],
      ]}
      reference={bestPoints ? { name: t('result.bestBefore'), points: bestPoints } : undefined}
      formatX={formatTime}
      formatY={formatNumber}
    />
  );
}
