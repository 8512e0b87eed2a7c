import { lazy, useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { isPlayable } from '../../../../games/maze/escape/rules/level';
import { isBotName } from '../../../../games/maze/escape/bots/bots';
import { levelOf } from '../../../../games/maze/escape/rules/setups';
import { outsideOpponent } from '../../../../games/maze/races/opponent';
import { parseCount } from '../../../../games/text/format';
import { play } from '../../../play/launch';
import { loadModule } from '../../../play/mode/frontend';
import { CarvingScreen } from './carving-screen';
import type { Activity } from './draft';
import { logGeneratedMaze, studied } from '../shared/launch';
import { useLineUp } from './menu-state';
import { Preparing } from './preparing';
import { StudyScreen } from '../study/study-screen';
import { TournamentScreen } from '../races/tournament-screen';
import type { Launch } from '../../../play/mode/launch';

// The race draws with Pixi, which the rest of the menu does without.
const RaceScreen = lazy(() => import('../races/race-screen'));

interface StartActivityProps {
  readonly activity: Activity;
  readonly maze: TitledSetup;
  /** Left out for a maze that has no key to change. */
  readonly onAnother?: () => void;
  readonly onLeave: () => void;
}

interface CarvingIntroProps extends Omit<StartActivityProps, 'activity'> {
  readonly onReady: (maze: TitledSetup) => void;
}

function AtOnce({ onReady, maze }: CarvingIntroProps): null {
  const ready = useEffectEvent(() => onReady(maze));
  useEffect(() => ready(), []);
  return null;
}

/** The carving, which the player may stop to study. */
function CarvingIntro(props: CarvingIntroProps): ReactNode {
  const { maze, onReady, onLeave } = props;
  const [pausedAt, setPausedAt] = useState<number>();
  if (maze.setup.level !== null) return <AtOnce {...props} />;
  if (pausedAt === undefined)
    return <CarvingScreen maze={maze} onDone={() => onReady(maze)} onPause={setPausedAt} onCancel={onLeave} />;
  return <StudyScreen maze={maze} pausedAt={pausedAt} onGoOn={() => onReady(studied(maze))} onLeave={onLeave} />;
}

/** What an activity does, once it has its maze. */
export function StartActivity({ activity, ...props }: StartActivityProps): ReactNode {
  const { maze, onLeave } = props;
  const { pair, opponent, speed, entrants, rounds } = useLineUp();
  const [racing, setRacing] = useState(false);
  useEffect(() => {
    // Loads the game meanwhile, so that play follows the carving without a gap.
    if (activity !== 'tournament') void loadModule(maze.setup);
  }, [activity, maze]);
  const start = (against?: Launch['opponent']) => (ready: TitledSetup) =>
    play({ ...logGeneratedMaze(ready), opponent: against });

  if (activity === 'study')
    return (
      <StudyScreen {...props} onGoOn={isPlayable(levelOf(maze.setup)) ? () => start()(studied(maze)) : undefined} />
    );
  if (activity === 'tournament')
    return <TournamentScreen {...props} entrants={entrants} rounds={parseCount(rounds)!} />;
  if (activity === 'race') {
    const begin = (): void => {
      logGeneratedMaze(maze);
      setRacing(true);
    };
    return (
      <Preparing maze={maze} entrants={pair} onLeave={onLeave}>
        {(racers) => (racing ? <RaceScreen {...props} racers={racers} /> : <CarvingIntro {...props} onReady={begin} />)}
      </Preparing>
    );
  }
  if (activity !== 'versus') return <CarvingIntro {...props} onReady={start()} />;
  if (isBotName(opponent.id))
    return <CarvingIntro {...props} onReady={start({ kind: 'bot', settings: { bot: opponent.id, speed } })} />;
  return (
    <Preparing maze={maze} entrants={[opponent]} onLeave={onLeave}>
      {([racer]) => (
        <CarvingIntro {...props} onReady={start({ kind: 'bot', settings: outsideOpponent(racer!, speed) })} />
      )}
    </Preparing>
  );
}
