import { lazy, type ReactNode, useEffect, useState } from 'react';
import type { Setup } from '../../../games/core/game';
import { mazeRules } from '../../../games/maze/rules/v1/rules';
import { parseCount } from '../../../games/text/format';
import { play } from '../../navigation/launch';
import { loadModule } from '../frontend';
import { CarvingScreen } from './carving-screen';
import { hasBots, type Mode } from './draft';
import { announceMaze, anotherMaze } from './launch';
import { LineUpScreen } from './line-up-screen';
import { chooseMode, setLinedUp, useMazeMenu } from './menu-state';
import { ModeScreen } from './mode-screen';
import { SizeScreen } from './size-screen';
import { TournamentScreen } from './tournament-screen';

// The race draws with Pixi, which the rest of the menu does without.
const RaceScreen = lazy(() => import('./race-screen'));

interface GeneratedProps {
  readonly mode: Mode;
  readonly setup: Setup;
  readonly onAnother: () => void;
  readonly onLeave: () => void;
}

/** What follows the size screen. */
function Generated({ mode, setup, onAnother, onLeave }: GeneratedProps): ReactNode {
  const { pair, opponent, entrants, rounds } = useMazeMenu((state) => state.lineUp);
  const [racing, setRacing] = useState(false);
  const start = (): void => {
    const launch = announceMaze(setup);
    if (mode === 'race') setRacing(true);
    else play(mode === 'versus' ? { ...launch, opponent: { kind: 'bot', settings: opponent } } : launch);
  };
  const shared = { setup, onAnother, onLeave };
  if (mode === 'tournament') return <TournamentScreen {...shared} bots={entrants} rounds={parseCount(rounds)!} />;
  if (racing) return <RaceScreen {...shared} bots={pair} />;
  return <CarvingScreen setup={setup} onDone={start} onCancel={onLeave} />;
}

export default function MazeMenu(): ReactNode {
  const mode = useMazeMenu((state) => state.mode);
  const linedUp = useMazeMenu((state) => state.linedUp);
  const [setup, setSetup] = useState<Setup | null>(null);
  useEffect(() => {
    // Loads the game while the player picks a size, so that play follows the carving without a gap.
    if (mode !== null && mode !== 'tournament') void loadModule({ game: 'maze', rulesVersion: mazeRules.version });
  }, [mode]);

  if (mode === null) return <ModeScreen />;
  if (hasBots(mode) && !linedUp) return <LineUpScreen mode={mode} />;
  if (setup === null) {
    const back = (): void => (linedUp ? setLinedUp(false) : chooseMode(null));
    return <SizeScreen mode={mode} onGenerate={setSetup} onBack={back} />;
  }
  return (
    <Generated
      key={setup.key}
      mode={mode}
      setup={setup}
      onAnother={() => setSetup(anotherMaze(setup))}
      onLeave={() => setSetup(null)}
    />
  );
}
