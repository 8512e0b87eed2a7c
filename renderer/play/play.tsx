import { ArrowLeft, Pause, Play as PlayIcon, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { t } from '../../texts/translate';
import { Button, IconButton } from '../components/button';
import { KeyCaps } from '../components/keys';
import { PlayerBadge } from '../components/player-badge';
import { SceneStage } from '../host/scene-stage';
import { useMusic } from '../host/use-music';
import { useResource } from '../host/use-resource';
import type { PlayPlace } from '../state/navigation';
import { Hud } from './hud';
import { keyList } from './key-list';
import { launchName } from './launch-name';
import './play.css';
import { Session } from './session';
import { useGameInput } from './use-game-input';

function PausePanel({ session }: { readonly session: Session }): ReactNode {
  return (
    <div className="pause-backdrop">
      <section className="panel stack pause-panel" aria-label={t('play.paused')}>
        <h2>{t('play.paused')}</h2>
        <Button autoFocus tone="primary" icon={PlayIcon} onClick={() => session.resume()}>
          {t('play.resume')}
        </Button>
        {session.module.restartsRun && (
          <Button icon={RotateCcw} onClick={() => session.restart()}>
            {t('play.restart')}
          </Button>
        )}
        <Button icon={ArrowLeft} onClick={() => session.leave()}>
          {t('play.leave')}
        </Button>
        {!session.launch.trial && <p className="muted">{t('play.leaveHint')}</p>}
      </section>
    </div>
  );
}

function Playing({ session }: { readonly session: Session }): ReactNode {
  const { module, launch, scene, controller } = session;
  const phase = useStore(session.phase);
  const paused = phase === 'paused';
  const stage = useRef<HTMLElement>(null);
  useGameInput(session);
  useMusic(launch.setup.game, !paused && phase !== 'over');
  useEffect(() => controller.attach?.(stage.current!), [controller]);
  return (
    <div className="screen play" data-game={launch.setup.game} data-phase={phase}>
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={() => session.leave()} />
        <h1>{launchName(module, launch)}</h1>
        <Hud
          module={module}
          scene={scene}
          playthrough={session.playthrough}
          best={session.best?.outcome ?? null}
          rival={session.rival}
        />
        <IconButton icon={Pause} label={t('play.pause')} disabled={paused} onClick={() => session.pause()} />
      </header>
      <main ref={stage} className="play-stage">
        <SceneStage scene={scene} hidden={paused && module.hiddenWhenPaused} />
        {module.Overlay && <module.Overlay run={session} controller={controller} paused={paused} />}
        {paused && module.starts !== 'paused' && <PausePanel session={session} />}
      </main>
      <footer className="key-hints">
        <ul>
          {keyList(module, { trial: launch.trial }).map(({ codes, label }) => (
            <li key={label}>
              <KeyCaps codes={codes} /> {label}
            </li>
          ))}
        </ul>
        <PlayerBadge />
      </footer>
    </div>
  );
}

export default function Play(place: PlayPlace): ReactNode {
  const session = useResource(() => Session.open(place));
  return session && <Playing session={session} />;
}
