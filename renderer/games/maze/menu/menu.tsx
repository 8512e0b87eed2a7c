import { type ReactNode, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { hasBots, errorsOf, setupOf } from './draft';
import { anotherMaze } from '../shared/launch';
import { LineUpScreen } from './line-up-screen';
import { chooseActivity, setLinedUp, useMazeMenu } from './menu-state';
import { ActivityScreen, type Home } from './activity-screen';
import { StartActivity } from './start-activity';
import { SizeScreen } from './size-screen';

/** `home` is the screen of cards that an activity is chosen on. */
function Menu({ home }: { readonly home: Home }): ReactNode {
  const activity = useMazeMenu((state) => state.activity);
  const linedUp = useMazeMenu((state) => state.linedUp);
  const [maze, setMaze] = useState<TitledSetup | null>(null);

  if (activity === null) return <ActivityScreen home={home} />;
  if (hasBots(activity) && !linedUp) {
    const start = (): void => {
      const { draft } = useMazeMenu.getState();
      setLinedUp(true);
      if (Object.keys(errorsOf(draft, activity)).length === 0) setMaze({ setup: setupOf(draft, activity), title: '' });
    };
    return (
      <LineUpScreen
        activity={activity}
        onStart={start}
        onChooseMaze={() => setLinedUp(true)}
        onBack={() => chooseActivity(null)}
      />
    );
  }
  if (maze === null) {
    const back = (): void => (linedUp ? setLinedUp(false) : chooseActivity(null));
    return <SizeScreen activity={activity} onGenerate={(setup) => setMaze({ setup, title: '' })} onBack={back} />;
  }
  return (
    <StartActivity
      key={maze.setup.key}
      activity={activity}
      maze={maze}
      onAnother={() => setMaze(anotherMaze(maze.setup))}
      onLeave={() => setMaze(null)}
    />
  );
}

export function WorkshopMenu(): ReactNode {
  return <Menu home="workshop" />;
}

export default function MazeMenu(): ReactNode {
  return <Menu home="games" />;
}
