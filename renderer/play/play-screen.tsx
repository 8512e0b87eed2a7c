import { ArrowLeft, Pause } from 'lucide-react';
import { type CSSProperties, type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { Scene } from '../platform/stage/scene';
import type { Controller } from './mode/controls';
import { type SeatInput, useGameInput } from './session/use-game-input';
import { useMusic } from '../platform/sound/music';
import type { Launch } from './mode/launch';
import { launchName } from './mode/frontend';
import { IconButton } from '../ui/controls/button';
import { t } from '../../games/text/translate';
import { Playthrough } from '../../games/core/playthrough';
import { Session } from './session/session';
import { SceneStage } from '../platform/stage/scene-stage';
import type { ModeModule } from './mode/mode-module';

import './hud/play.css';

interface PlayScreenProps {
  readonly launch: Launch;
  readonly module: Pick<ModeModule, 'view' | 'music'>;
  readonly session: Session;
  readonly scene: Scene;
  readonly inputs: readonly SeatInput[];
  /** The run whose state picks the tune. */
  readonly playthrough: Playthrough;
  readonly tension: () => number;
  /** The controller that listens to the mouse, if one does. */
  readonly mouseHolder: Controller | undefined;
  readonly className?: string;
  readonly style?: CSSProperties;
  /** In the title bar, under it, and under the stage. */
  readonly status: ReactNode;
  readonly banner?: ReactNode;
  readonly footer: ReactNode;
  /** Over the stage. */
  readonly children: ReactNode;
}

/** The screen of a session, alone or in a match: its input, its music, and the frame round its stage. */
export function PlayScreen(props: PlayScreenProps): ReactNode {
  const { launch, module, session, scene, inputs, playthrough, tension, mouseHolder, className = '' } = props;
  const phase = useStore(session.phase);
  const stage = useRef<HTMLElement>(null);
  useGameInput(session, inputs, launch.testPlay);
  const tune = useSyncExternalStore(scene.subscribe, () => module.music.tune(launch, playthrough.state));
  const isAsking = phase === 'paused' && session.seats.some(({ controller }) => controller.awaitsAnswer?.());
  useMusic(tune, isAsking || phase === 'waiting' || phase === 'playing', tension);
  useEffect(() => mouseHolder?.attach?.(stage.current!), [mouseHolder]);
  const isStill = phase === 'paused' || phase === 'countdown';
  return (
    <div className={`screen play ${className}`} style={props.style} data-game={launch.setup.game} data-phase={phase}>
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={() => session.leave()} />
        <h1 title={launchName(launch)}>
          <bdi>{launchName(launch)}</bdi>
        </h1>
        {props.status}
        <IconButton
          icon={Pause}
          label={t('play.pause')}
          disabled={phase === 'paused'}
          onClick={() => session.pause()}
        />
      </header>
      {props.banner}
      <main ref={stage} className="play-stage">
        <SceneStage scene={scene} hidden={isStill && module.view.hiddenWhenPaused} />
        {props.children}
      </main>
      <footer className="key-hints">{props.footer}</footer>
    </div>
  );
}
