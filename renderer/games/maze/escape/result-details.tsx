import { type ReactNode, useMemo } from 'react';
import type { Run } from '../../../../games/core/run';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { mazeRules } from '../../../../games/maze/escape/rules/rules';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Stats } from '../../../ui/controls/stats';
import { catchUpWithLog, useReplayed } from '../../../platform/stage/catch-up';
import { ExportButton } from '../shared/export-dialog';
import { KeyButton } from '../shared/key-button';
import { MazePicture } from '../shared/maze-picture';
import './escape.css';

export function ResultDetails({ run }: { readonly run: Run }): ReactNode {
  const level = useMemo(() => levelOf(run.setup), [run]);
  const end = useReplayed(run, ({ setup, inputs }) => catchUpWithLog(mazeRules, setup, inputs));
  const items = (['steps', 'shortest'] as const).map((stat) => ({
    label: t(`maze.result.${stat}`),
    value: formatNumber(run.outcome.stats[stat]!),
  }));
  return (
    <div className="panel maze-result">
      <MazePicture level={level} state={end?.state} side={300} />
      <div className="stack">
        <Stats items={items} />
        <div className="row">
          <KeyButton setup={run.setup} />
          <ExportButton setup={() => run.setup} title={run.title} />
        </div>
      </div>
    </div>
  );
}
