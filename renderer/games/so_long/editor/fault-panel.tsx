import { CircleCheck, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Finding } from '../../../../games/so_long/ber/report';
import { describeFinding } from '../../../../games/so_long/texts/findings';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import type { ParSearch } from '../shared/use-par';
import { revealCursor } from './board-input';
import { repair } from './model/grid';
import { edit, moveCursor } from './model/store';
import type { Inspection } from './model/inspection';

const REPAIRABLE = new Set<Finding['code']>(['unknown-character', 'not-rectangular', 'open-border']);

function focusBoard(): void {
  document.querySelector<HTMLElement>('.editor-scroller')?.focus();
}

/** A fault with a position is a button that moves the cursor there. */
function FindingText({ finding }: { readonly finding: Finding }): ReactNode {
  const { code, line, column } = finding;
  if (code === 'no-player' || code === 'no-exit' || code === 'no-collectible')
    return t(`so_long.editor.faults.${code}`);
  if (line === undefined || column === undefined) return describeFinding(finding);
  const visit = (): void => {
    moveCursor({ x: column - 1, y: line - 1 });
    revealCursor();
    focusBoard();
  };
  return (
    <button type="button" onClick={visit}>
      {describeFinding(finding)}
    </button>
  );
}

interface FaultPanelProps {
  readonly inspection: Inspection;
  /** What the solver has found out, if anything. */
  readonly winnable: ParSearch['winnable'];
}

function heading({ inspection: { report }, winnable }: FaultPanelProps): string {
  if (!report.valid) return t('so_long.editor.faults.title', { count: report.errors.length });
  if (winnable === false) return t('so_long.editor.faults.unwinnable');
  return t(winnable ? 'so_long.editor.faults.ready' : 'so_long.editor.faults.none');
}

export function FaultPanel({ inspection, winnable }: FaultPanelProps): ReactNode {
  const { report, cutOffCount } = inspection;
  const { valid, errors, notes } = report;
  const isSound = valid && winnable !== false;
  const Icon = isSound ? CircleCheck : TriangleAlert;
  const repairGrid = (): void => {
    edit(repair);
    focusBoard();
  };
  return (
    <section
      className="editor-card editor-faults"
      aria-label={t('so_long.editor.faults.label')}
      data-valid={valid}
      data-sound={isSound}
    >
      <h2 aria-live="polite">
        <Icon aria-hidden size={20} />
        {heading({ inspection, winnable })}
      </h2>
      <ul>
        {[...errors, ...notes].map((finding, index) => (
          <li key={index} className={index < errors.length ? 'fault' : 'muted'}>
            <FindingText finding={finding} />
          </li>
        ))}
        {cutOffCount > 0 && (
          <li className="muted">
            {t('so_long.editor.faults.cutOff', { count: cutOffCount, number: formatNumber(cutOffCount) })}
          </li>
        )}
      </ul>
      {errors.some(({ code }) => REPAIRABLE.has(code)) && (
        <Button icon={Wrench} title={t('so_long.editor.faults.repairHint')} onClick={repairGrid}>
          {t('so_long.editor.faults.repair')}
        </Button>
      )}
    </section>
  );
}
