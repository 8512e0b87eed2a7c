import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../ui/controls/keys';
import type { SoLongController } from './controller';
import type { SeatControls } from '../../../play/mode/controls';
import './play.css';

interface SideOverlayProps {
  readonly run: { readonly seat?: SeatControls };
  readonly controller: SoLongController;
  readonly paused: boolean;
}

export function SideOverlay({ run: { seat }, controller, paused }: SideOverlayProps): ReactNode {
  const catcher = useStore(controller.catcher);
  return (
    catcher &&
    !paused && (
      <div className="panel caught-panel in-match" role="alert">
        <h2>{t(`so_long.caught.${catcher}`)}</h2>
        <p>
          <ActionKeys actions={['undo']} bindings={seat?.bindings} /> {t('so_long.keys.undo')}
        </p>
      </div>
    )
  );
}
