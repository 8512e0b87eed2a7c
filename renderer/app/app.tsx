import { QueryClientProvider } from '@tanstack/react-query';
import { Component, lazy, type ReactNode } from 'react';
import { toProblemData } from '../../games/core/problem';
import { describeProblem } from '../../games/core/formatting/problem-text';
import { DropZone } from './drop-zone';
import { WhenLoaded } from '../ui/controls/when-loaded';
import { useLanguage } from '../platform/data/arcade';
import { queryClient } from '../platform/data/use-data';
import { frontendOf } from '../play/mode/frontend';
import { usePad } from '../platform/input/pad-target';
import { Toasts } from '../ui/controls/toast-list';
import { showToast } from '../platform/navigation/toasts';
import { useModals } from '../platform/navigation/modals';
import { goHome, type Place, useNavigation } from '../platform/navigation/places';
import { Launcher } from '../features/launcher/launcher';

/** A screen that fails leads back to the launcher. The root logs the error. */
class FaultBoundary extends Component<{ readonly children: ReactNode }, { readonly failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    showToast(describeProblem(toProblemData(error)), 'error');
    useModals.setState({ modals: [] });
    // If the launcher itself failed, going back to it would fail again.
    if (useNavigation.getState().visits.length > 1) goHome();
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}

const About = lazy(() => import('../features/help/about'));
const Help = lazy(() => import('../features/help/help'));
const Players = lazy(() => import('../features/players/players'));
const Profile = lazy(() => import('../features/players/profile'));
const Scores = lazy(() => import('../features/scores/scores'));
const Settings = lazy(() => import('../features/settings/settings'));
const Trophies = lazy(() => import('../features/trophies/trophies'));
const Play = lazy(() => import('../features/solo/play'));
const Replay = lazy(() => import('../features/replay/replay'));
const Result = lazy(() => import('../features/solo/result'));
const Lobby = lazy(() => import('../features/versus/lobby'));
const Match = lazy(() => import('../features/versus/match/match-screen'));
const MatchResult = lazy(() => import('../features/versus/match/match-result'));
const Round = lazy(() => import('../features/versus/round/round-screen'));
const RoundResult = lazy(() => import('../features/versus/round/round-result'));
const Cup = lazy(() => import('../features/versus/cup/cup-screen'));
const ScreenKeyboard = lazy(() => import('../ui/controls/screen-keyboard'));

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
    case 'players':
      return <Players {...place} />;
    case 'profile':
      return <Profile {...place} />;
    case 'scores':
      return <Scores {...place} />;
    case 'trophies':
      return <Trophies {...place} />;
    case 'play':
      return <Play {...place} />;
    case 'replay':
      return <Replay {...place} />;
    case 'result':
      return <Result {...place} />;
    case 'lobby':
      return <Lobby {...place} />;
    case 'match':
      return <Match {...place} />;
    case 'match-result':
      return <MatchResult {...place} />;
    case 'round':
      return <Round {...place} />;
    case 'round-result':
      return <RoundResult {...place} />;
    case 'cup':
      return <Cup />;
    case 'game': {
      const Page = frontendOf(place.game).pages![place.page]!;
      return <Page />;
    }
  }
}

export function App(): ReactNode {
  const visit = useNavigation((state) => state.visits.at(-1)!);
  const typingIn = usePad((state) => state.typingIn);
  useLanguage();
  const modals = useModals((state) => state.modals);
  return (
    <QueryClientProvider client={queryClient}>
      <FaultBoundary key={visit.id}>
        <WhenLoaded>{screenAt(visit.place)}</WhenLoaded>
        {modals.map(({ id, content }) => (
          <WhenLoaded key={id}>{content}</WhenLoaded>
        ))}
      </FaultBoundary>
      <WhenLoaded>
        {typingIn && <ScreenKeyboard field={typingIn} onClose={() => usePad.setState({ typingIn: null })} />}
      </WhenLoaded>
      <DropZone />
      <Toasts />
    </QueryClientProvider>
  );
}
