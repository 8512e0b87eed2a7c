import { type ReactNode, useState } from 'react';
import type { TitledSetup } from '../../../../games/core/mode';
import { hasBots, refusalsOf, setupOf } from './draft';
import { anotherMaze } from '../shared/launch';
import { LineUpScreen } from './line-up-screen';
import { chooseMode, setLinedUp, useMazeMenu } from './menu-state';
import { ModeScreen } from './mode-screen';
import { Outing } from './start-activity';
import { SizeScreen } from './size-screen';

export default function MazeMenu(): ReactNode {
  const mode = useMazeMenu((state) => state.mode);
  const linedUp = useMazeMenu((state) => state.linedUp);
  const [maze, setMaze] = useState<TitledSetup | null>(null);

  if (mode === null) return <ModeScreen />;
  if (hasBots(mode) && !linedUp) {
    const start = (): void => {
      const { draft } = useMazeMenu.getState();
      setLinedUp(true);
      if (Object.keys(refusalsOf(draft, mode)).length === 0) setMaze({ setup: setupOf(draft, mode), title: '' });
    };
    return (
      <LineUpScreen mode={mode} onStart={start} onChooseMaze={() => setLinedUp(true)} onBack={() => chooseMode(null)} />
    );
  }
  if (maze === null) {
    const back = (): void => (linedUp ? setLinedUp(false) : chooseMode(null));
    return <SizeScreen mode={mode} onGenerate={(setup) => setMaze({ setup, title: '' })} onBack={back} />;
  }
  return (
    <Outing
      key={maze.setup.key}
      mode={mode}
      maze={maze}
      onAnother={() => setMaze(anotherMaze(maze.setup))}
      onLeave={() => setMaze(null)}
    />
  );
}
