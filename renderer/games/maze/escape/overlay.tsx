import { type ReactNode, useEffect, useState } from 'react';
import type { MazeEvent, MazeLevel, MazeState } from '../../../../games/maze/escape/rules/state';
import { readOpponent } from '../../../../games/maze/races/opponent';
import type { MazeView } from '../../../../games/maze/escape/view/maze-view';
import { OUTRUN_SOUND } from '../../../../games/maze/escape/view/sounds';
import { t } from '../../../../games/text/translate';
import { audibleServices } from '../../../platform/stage/services';
import { useLesson } from '../../../play/tutorial/lessons';
import { Prompt } from '../../../play/tutorial/prompt';
import { KeyButton } from '../shared/key-button';
import { opponentName } from '../shared/launch';
import type { LiveRun } from '../../../play/mode/controls';

const LESSON_KEYS = { walk: ['up', 'left', 'down', 'right'], run: ['run'] } as const;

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

export function Overlay({ run }: { readonly run: LiveRun<MazeLevel, MazeState, MazeEvent, MazeView> }): ReactNode {
  const { setup, opponent } = run.launch;
  const lesson = useLesson(['walk', 'run']);
  return (
    <div className="maze-key-bar">
      <KeyButton setup={setup} />
      <Prompt advice={lesson && { actions: LESSON_KEYS[lesson], text: t(`maze.lessons.${lesson}`) }} />
      {opponent?.kind === 'bot' && (
        <OutrunNotice view={run.view} name={opponentName(readOpponent(opponent.settings))} />
      )}
    </div>
  );
}
