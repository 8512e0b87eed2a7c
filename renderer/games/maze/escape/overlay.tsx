import { type ReactNode, useEffect, useState } from 'react';
import type { MazeEvent, MazeLevel, MazeState } from '../../../../games/maze/escape/rules/state';
import { readOpponent } from '../../../../games/maze/races/opponent';
import type { MazeView } from '../../../../games/maze/escape/view/maze-view';
import { OUTRUN_SOUND } from '../../../../games/maze/escape/view/sounds';
import { t } from '../../../../games/text/translate';
import { audibleServices } from '../../../platform/stage/services';
import { KeyButton } from '../shared/key-button';
import { opponentName } from '../shared/launch';
import type { LiveRun } from '../../../play/mode/controls';
import { TutorialPrompt } from '../../../play/tutorial/prompt';
import type { MazeController } from './controller';
import './escape.css';

function OutrunNotice({ view, name }: { readonly view: MazeView; readonly name: string }): ReactNode {
  const [outrun, setOutrun] = useState(false);
  useEffect(
    () =>
      view.whenOutrun(() => {
        setOutrun(true);
        void audibleServices().then((services) => services.play(OUTRUN_SOUND));
      }),
    [view],
  );
  return (
    outrun && (
      <p role="alert" className="maze-outrun">
        {t('maze.versus.lost', { name })}
      </p>
    )
  );
}

export function Overlay({
  run,
  controller,
}: {
  readonly controller: MazeController;
  readonly run: LiveRun<MazeLevel, MazeState, MazeEvent, MazeView>;
}): ReactNode {
  const { setup, opponent } = run.launch;
  return (
    <div className="maze-key-bar">
      <KeyButton setup={setup} />
      <TutorialPrompt tutorial={controller.tutorial} />
      {opponent?.kind === 'bot' && (
        <OutrunNotice view={run.view} name={opponentName(readOpponent(opponent.settings))} />
      )}
    </div>
  );
}
