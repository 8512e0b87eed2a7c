import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../../games/text/translate';
import { ActionKeys } from '../../../components/keys';
import type { SeatControls } from '../../match-play';
import type { DescentController } from './controller';
import './descent.css';
import { PROMPT_KEYS } from './prompts';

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
  return (
    <output className="descent-prompt">
      {prompt && !paused && (
        <span key={prompt} data-prompt={prompt}>
          {PROMPT_KEYS[prompt].length > 0 && <ActionKeys actions={PROMPT_KEYS[prompt]} bindings={seat?.bindings} />}
          {t(`maze.descent.prompts.${prompt}`)}
        </span>
      )}
    </output>
  );
}
