import type { ReactNode } from 'react';
import { type OverlayProps, PausePanels, PlayOverlay } from '../shared/overlay';
import { Legend } from './legend';
import { t } from '../../../../games/text/translate';

export function Overlay(props: OverlayProps): ReactNode {
  return (
    <PlayOverlay {...props}>
      <PausePanels {...props} aside={{ title: t('blockout.bricks.title'), content: <Legend /> }} />
    </PlayOverlay>
  );
}
