import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../../games/text/translate';
import { Prompt } from '../../../play/tutorial/prompt';
import type { DescentController } from './controller';
import { PROMPT_KEYS } from './prompts';
import type { SeatControls } from '../../../play/mode/controls';

export function Overlay({
  run: { seat },
  controller,
  paused,
}: {
  readonly run: { readonly seat?: SeatControls };
  readonly controller: DescentController;
  readonly paused: boolean;
}): ReactNode {
  const prompt = useStore(controller.prompt);
  const advice =
    prompt && !paused
      ? {
          actions: PROMPT_KEYS[prompt],
          text: t(`maze.descent.prompts.${prompt}`),
          isUrgent: prompt === 'flee' || prompt === 'low',
        }
      : undefined;
  return <Prompt advice={advice} bindings={seat?.bindings} />;
}
