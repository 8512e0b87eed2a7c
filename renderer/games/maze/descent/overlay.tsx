import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { DescentState } from '../../../../games/maze/descent/rules/state';
import { t } from '../../../../games/text/translate';
import { useSceneValue } from '../../../platform/stage/scene-stage';
import type { SeatControls } from '../../../play/mode/controls';
import type { FrameSource } from '../../../play/mode/hud';
import { TutorialPrompt } from '../../../play/tutorial/prompt';
import { ActionKeys } from '../../../ui/controls/keys';
import { answersOf } from './answers';
import type { DescentController } from './controller';
import { Question } from './question';

export function Overlay({
  run: { seat },
  controller,
  paused,
}: {
  readonly run: { readonly seat?: SeatControls };
  readonly controller: DescentController;
  readonly paused: boolean;
}): ReactNode {
  const { answers, place } = useStore(controller.question);
  return (
    <>
      <TutorialPrompt tutorial={controller.tutorial} isHidden={paused} bindings={seat?.bindings} />
      {answers.length > 0 && !paused && (
        <Question
          answers={answers}
          place={place}
          takesFocus={!seat}
          onPoint={(index) => controller.point(index)}
          onAnswer={(index) => controller.answer(index)}
        >
          <p className="descent-keys">
            <ActionKeys actions={['left', 'right']} bindings={seat?.bindings} /> {t('maze.descent.camp.choose')}
            <ActionKeys actions={['wait']} bindings={seat?.bindings} /> {t('maze.descent.camp.take')}
          </p>
        </Question>
      )}
    </>
  );
}

export function ReplayOverlay({
  runner,
  scene,
}: {
  readonly runner: { readonly state: DescentState };
  readonly scene: FrameSource;
}): ReactNode {
  const answers = useSceneValue(scene, () => answersOf(runner.state));
  return answers.length > 0 && <Question answers={answers} />;
}
