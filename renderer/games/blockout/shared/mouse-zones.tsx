import { ChevronsLeft, ChevronsRight, Mouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';

/** The three zones of the classic mouse mode, with the guide lines between them. It is as wide as the field that it explains. */
export function MouseZones(): ReactNode {
  return (
    <div className="mouse-zones" data-testid="mouse-zones">
      <p>
        <ChevronsLeft aria-hidden /> {t('blockout.mouse.left')}
      </p>
      <p>
        <Mouse aria-hidden /> {t('blockout.mouse.still')}
      </p>
      <p>
        <ChevronsRight aria-hidden /> {t('blockout.mouse.right')}
      </p>
    </div>
  );
}
