import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import type { Variable } from './variables';

interface VariablesPanelProps {
  readonly variables: readonly Variable[];
  readonly onStep: () => void;
}

export function VariablesPanel({ variables, onStep }: VariablesPanelProps): ReactNode {
  return (
    <div className="panel blockout-card at-left blockout-variables" data-controls>
      <h2>{t('blockout.variables.title')}</h2>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <section tabIndex={0} aria-label={t('blockout.variables.title')}>
        <dl className="selectable">
          {variables.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd data-variable={name}>{value}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Button icon={StepForward} aria-describedby="step-warning" onClick={onStep}>
        {t('blockout.variables.step')}
      </Button>
      <p className="muted" id="step-warning">
        {t('blockout.variables.warning')}
      </p>
    </div>
  );
}
