import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { codeOf } from '../../../../games/core/challenges/challenges';
import type { Setup } from '../../../../games/core/game';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { copyText } from '../../../platform/navigation/toasts';
import './maze.css';

/** Shows a maze's key, and copies its code. A contest maze has neither. */
export function KeyButton({ setup }: { readonly setup: Setup }): ReactNode {
  return (
    setup.level === null && (
      <Button className="maze-key" onClick={() => copyText(codeOf(setup)!)}>
        <span className="label">{t('maze.key.label')}</span> <bdi>{setup.key}</bdi> <Copy aria-hidden size={15} />
        <span className="muted">{t('maze.key.copy')}</span>
      </Button>
    )
  );
}
