import { type ReactNode, useMemo } from 'react';
import { LogSource } from '../../../games/core/input-log';
import { Playthrough } from '../../../games/core/playthrough';
import type { Run } from '../../../games/core/run';
import { rulesFor } from '../../../games/core/registry';
import { formatNumber, formatTime } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { type ChartPoint, LineChart } from '../../components/line-chart';

const SAMPLES = 160;

function scoreOverTime({ setup, inputs, outcome }: Run): ChartPoint[] {
  const playthrough = new Playthrough(rulesFor(setup), setup, new LogSource(inputs));
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => {
    playthrough.skipTo((outcome.ticks * sample) / SAMPLES);
    return [playthrough.tick, playthrough.outcome().score];
  });
}

export function ScoreChart({ run, best }: { readonly run: Run; readonly best: Run | null }): ReactNode {
  const points = useMemo(() => scoreOverTime(run), [run]);
  const bestPoints = useMemo(() => best && scoreOverTime(best), [best]);
  return (
    <LineChart
      title={t('result.scoreOverTime')}
      main={{ name: t('result.thisRun'), points }}
      reference={bestPoints ? { name: t('result.bestBefore'), points: bestPoints } : undefined}
      formatX={formatTime}
      formatY={formatNumber}
    />
  );
}
