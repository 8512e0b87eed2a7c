import type { ReactNode } from 'react';
import type { DescentController } from './controller';
import type { SeatControls } from '../../../play/mode/controls';
import { TutorialPrompt } from '../../../play/tutorial/prompt';

export function Overlay({
  run: { seat },
  controller,
  paused,
}: {
  readonly run: { readonly seat?: SeatControls };
  readonly controller: DescentController;
  readonly paused: boolean;
}): ReactNode {
  return <TutorialPrompt tutorial={controller.tutorial} isHidden={paused} bindings={seat?.bindings} />;
}
