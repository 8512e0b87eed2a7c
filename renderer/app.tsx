import { lazy, type ReactNode } from 'react';
import { DropZone } from './components/drop-zone';
import { FaultBoundary } from './components/fault-boundary';
import { Toasts } from './components/toasts';
import { WhenLoaded } from './components/when-loaded';
import { GAME_MENUS } from './games/registry';
import { usePad } from './input/pad-target';
import { Launcher } from './screens/launcher';
import { useLanguage } from './state/arcade';
import { type Place, useNavigation } from './state/navigation';
import { showVerdicts, useOpenedReplay, useVerdicts } from './state/openings';

const About = lazy(() => import('./screens/about'));
const Help = lazy(() => import('./screens/help'));
const Players = lazy(() => import('./screens/players'));
const Profile = lazy(() => import('./screens/profile'));
const Scores = lazy(() => import('./screens/scores'));
const Settings = lazy(() => import('./screens/settings'));
const Play = lazy(() => import('./play/play'));
const Replay = lazy(() => import('./replay/replay'));
const Result = lazy(() => import('./play/result'));
const Editor = lazy(() => import('./games/so_long/editor/editor'));
const OpenedDialog = lazy(() => import('./replay/opened-dialog'));
const ScreenKeyboard = lazy(() => import('./components/screen-keyboard'));
const ImportDialog = lazy(() => import('./games/so_long/import-dialog'));

function screenAt(place: Place): ReactNode {
  switch (place.screen) {
    case 'launcher':
      return <Launcher />;
    case 'about':
      return <About />;
    case 'help':
      return <Help />;
    case 'settings':
      return <Settings />;
    case 'editor':
      return <Editor />;
    case 'players':
      return <Players {...place} />;
    case 'profile':
      return <Profile {...place} />;
    case 'scores':
      return <Scores {...place} />;
    case 'play':
      return <Play {...place} />;
    case 'replay':
      return <Replay {...place} />;
    case 'result':
      return <Result {...place} />;
    case 'menu': {
      const Menu = GAME_MENUS[place.game];
      return Menu && <Menu />;
    }
  }
}

export function App(): ReactNode {
  const visit = useNavigation((state) => state.visits.at(-1)!);
  const typingIn = usePad((state) => state.typingIn);
  useLanguage();
  const verdicts = useVerdicts((state) => state.verdicts);
  const replay = useOpenedReplay((state) => state.run);
  return (
    <>
      <FaultBoundary key={visit.id}>
        <WhenLoaded>{screenAt(visit.place)}</WhenLoaded>
        <WhenLoaded>
          {verdicts.length > 0 && <ImportDialog verdicts={verdicts} onClose={() => showVerdicts([])} />}
          {replay && <OpenedDialog run={replay} onClose={() => useOpenedReplay.setState({ run: null })} />}
        </WhenLoaded>
      </FaultBoundary>
      <WhenLoaded>
        {typingIn && <ScreenKeyboard field={typingIn} onClose={() => usePad.setState({ typingIn: null })} />}
      </WhenLoaded>
      <DropZone />
      <Toasts />
    </>
  );
}
