import { type ReactNode, useEffect, useState } from 'react';
import type { Setup } from '../../../games/core/game';
import { play } from '../../state/launching';
import { loadGame } from '../registry';
import { CarvingScreen } from './carving-screen';
import { announceMaze } from './launch';
import { useMazeMenu } from './menu-state';
import { ModeScreen } from './mode-screen';
import { SizeScreen } from './size-screen';

export default function MazeMenu(): ReactNode {
  const mode = useMazeMenu((state) => state.mode);
  const [carving, setCarving] = useState<Setup | null>(null);
  useEffect(() => {
    // Loads the game while the player picks a size, so that play follows the carving without a gap.
    if (mode !== null) void loadGame('maze');
  }, [mode]);

  if (mode === null) return <ModeScreen />;
  if (carving === null) return <SizeScreen mode={mode} onGenerate={setCarving} />;
  return <CarvingScreen setup={carving} onDone={() => play(announceMaze(carving))} onCancel={() => setCarving(null)} />;
}
