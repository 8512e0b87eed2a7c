import { type ReactNode, useMemo } from 'react';
import type { Run } from '../../../../games/core/run';
import { descentRules } from '../../../../games/maze/descent/rules/rules';
import { stillOf } from '../../../../games/maze/descent/view/sample-scene';
import { formatNumber } from '../../../../games/text/format';
import { formatTime } from '../../../../games/core/formatting/score-text';
import { t } from '../../../../games/text/translate';
import { Stats } from '../../../ui/controls/stats';
import { catchUpWithLog, useReplayed } from '../../../platform/stage/catch-up';
import { KeyButton } from '../shared/key-button';
import { Pixels } from './picture';

export function ResultDetails({ run }: { readonly run: Run }): ReactNode {
  const end = useReplayed(run, ({ setup, inputs }) => catchUpWithLog(descentRules, setup, inputs));
  const paintLastPlace = useMemo(() => end && (() => stillOf(end.state, 240, 156)), [end]);
  const items = (['treasures', 'bites', 'lost'] as const).map((stat) => ({
    label: t(`maze.descent.result.${stat}`),
    value: formatNumber(run.outcome.stats[stat]!),
  }));
  return (
    <div className="panel descent-result">
      <Pixels paint={paintLastPlace} className="descent-picture" />
      <div className="stack">
        <Stats items={[{ label: t('maze.descent.result.time'), value: formatTime(run.outcome.ticks) }, ...items]} />
        <div className="row">
          <KeyButton setup={run.setup} />
        </div>
      </div>
    </div>
  );
}
