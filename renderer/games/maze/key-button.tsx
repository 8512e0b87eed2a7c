import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Setup } from '../../../games/core/game';
import { mazeCode } from '../../../games/maze/rules/code';
import { t } from '../../../texts/translate';
import { Button } from '../../components/button';
import { copyText } from '../../state/clipboard';
import './maze.css';

/** Shows a maze's key, and copies its code. */
export function KeyButton({ setup }: { readonly setup: Setup }): ReactNode {
  return (
    <Button className="maze-key" onClick={() => copyText(mazeCode(setup))}>
      <span className="label">{t('maze.key.label')}</span> <bdi>{setup.key}</bdi> <Copy aria-hidden size={15} />
      <span className="muted">{t('maze.key.copy')}</span>
    </Button>
  );
}
