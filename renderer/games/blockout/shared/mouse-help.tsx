import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { MouseZones } from './mouse-zones';

/** The end of each mode's page in Help. `buttons` says what the mouse's buttons do there. */
export function MouseHelp({ buttons }: { readonly buttons: string }): ReactNode {
  return (
    <>
      <h3>{t('blockout.mouse.label')}</h3>
      <MouseZones />
      <p>{t('blockout.help.classic')}</p>
      <p>{t('blockout.help.follow')}</p>
      <p>{buttons}</p>
    </>
  );
}
