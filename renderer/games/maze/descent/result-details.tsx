import { type ReactNode, useCallback } from 'react';
import { playLog } from '../../../../games/core/playthrough';
import type { Run } from '../../../../games/core/run';
import { descentRules } from '../../../../games/maze/rules/v2/rules';
import { stillOf } from '../../../../games/maze/view/descent/tableau';
import { formatNumber, formatTime } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Stats } from '../../../components/stats';
import { KeyButton } from '../key-button';
import { Pixels } from './picture';

export function ResultDetails({ run }: { readonly run: Run }): ReactNode {
  const paintLastPlace = useCallback(
    () => stillOf(playLog(descentRules, run.setup, run.inputs).state, 240, 156),
    [run],
  );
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
