import { type ReactNode, useMemo } from 'react';
import { playLog } from '../../../games/core/playthrough';
import type { Run } from '../../../games/core/run';
import { escapeRules } from '../../../games/maze/tools/levels';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { Stats } from '../../components/stats';
import { ExportButton } from './export-dialog';
import { KeyButton } from './key-button';
import { MazePicture } from './maze-picture';

export function ResultDetails({ run }: { readonly run: Run }): ReactNode {
  const { level, state } = useMemo(() => playLog(escapeRules(run.setup), run.setup, run.inputs), [run]);
  const items = (['steps', 'shortest'] as const).map((stat) => ({
    label: t(`maze.result.${stat}`),
    value: formatNumber(run.outcome.stats[stat]!),
  }));
  return (
    <div className="panel maze-result">
      <MazePicture level={level} state={state} side={300} />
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
