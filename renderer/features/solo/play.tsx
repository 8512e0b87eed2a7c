import { ArrowLeft, Pause, RotateCcw } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { WaitingRun } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { KeyCaps } from '../../ui/controls/keys';
import { PlayerBadge } from '../../ui/players/player-badge';
import { Screen } from '../../ui/screen/screen';
import { useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { useUnsaved } from '../../play/saving/unsaved-runs';
import { launchName } from '../../play/mode/frontend';
import { useMusic } from '../../platform/sound/music';
import { SceneStage } from '../../platform/stage/scene-stage';
import { useResource } from '../../platform/stage/use-resource';
import { goBack, type PlayPlace, replaceWith } from '../../platform/navigation/places';
import Players from '../players/players';
import { Hud } from '../../play/hud/hud';
import { keyList } from '../../play/session/key-list';
import { PausePanel } from '../../play/hud/pause-panel';
import '../../play/hud/play.css';
import { openSoloPlay, type SoloPlay } from './solo-play';
import { ALONE, useGameInput } from '../../play/session/use-game-input';
import { ContinueDialog } from '../../play/waiting-runs';

function RestartDialog({ session, run }: SoloPlay): ReactNode {
  return (
    useStore(session.asksToRestart) && (
      <ConfirmDialog
        game={run.launch.setup.game}
        title={t('play.restartTitle')}
        confirmLabel={t('play.restart')}
        onConfirm={() => session.restartNow()}
        onClose={() => session.asksToRestart.setState(false, true)}
      >
        {t('play.restartNote')}
      </ConfirmDialog>
    )
  );
}

function Playing(play: SoloPlay): ReactNode {
  const { module, session, scene, run, best, rival } = play;
  const { launch, playthrough } = run;
  const { controller } = session.seats[0]!;
  const phase = useStore(session.phase);
  const paused = phase === 'paused';
  const stage = useRef<HTMLElement>(null);
  useGameInput(session, ALONE, launch.trial);
  const tune = useSyncExternalStore(scene.subscribe, () => module.tune(launch, playthrough.state));
  useMusic(tune, paused ? (controller.awaitsAnswer?.() ?? false) : phase !== 'over', () => module.tension(playthrough));
  useEffect(() => controller.attach?.(stage.current!), [controller]);
  return (
    <div className="screen play" data-game={launch.setup.game} data-phase={phase}>
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={() => session.leave()} />
        <h1 title={launchName(launch)}>
          <bdi>{launchName(launch)}</bdi>
        </h1>
        <Hud
          module={module}
          scene={scene}
          playthrough={playthrough}
          best={best?.outcome ?? null}
          rival={rival}
          opponent={launch.opponent}
        />
        <IconButton icon={Pause} label={t('play.pause')} disabled={paused} onClick={() => session.pause()} />
      </header>
      <main ref={stage} className="play-stage">
        <SceneStage scene={scene} hidden={paused && module.hiddenWhenPaused} />
        {module.Overlay && <module.Overlay run={run} controller={controller} paused={paused} />}
        {paused && module.starts !== 'paused' && (
          <PausePanel session={session} note={launch.trial ? undefined : t('play.leaveHint')}>
            {module.restartsRun && (
              <Button icon={RotateCcw} onClick={() => session.restart()}>
                {t('play.restart')}
              </Button>
            )}
          </PausePanel>
        )}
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
      <RestartDialog {...play} />
    </div>
  );
}

function Opened(place: PlayPlace): ReactNode {
  const play = useResource(() => openSoloPlay(place));
  return play ? <Playing {...play} /> : <p className="loading">{t('common.loading')}</p>;
}

/** The run that waits on this level. The one just left has stored itself by now, since requests keep their order. */
async function waitingOn({ launch: { setup, trial }, resume }: PlayPlace): Promise<WaitingRun | null> {
  const isWaiting = resume && (await ask('runs.suspended', { id: resume.id }));
  const run = trial || isWaiting ? null : await ask('runs.waitingOn', { setup });
  // The checkpoint of a finished run stays behind until that run can be saved.
  const hasEnded = useUnsaved
    .getState()
    .runs.some(({ entry, suspension }) => entry.recording.id === run?.id && !suspension);
  return hasEnded ? null : run;
}

function Unopposed(place: PlayPlace): ReactNode {
  const found = useResource(async () => ({ run: await waitingOn(place), destroy: () => undefined }));
  if (!found?.run) return found && <Opened {...place} />;
  return (
    <Screen title={launchName(place.launch)} game={place.launch.setup.game}>
      <ContinueDialog
        run={found.run}
        onContinue={replaceWith}
        onStartOver={() => replaceWith(place)}
        onClose={goBack}
      />
    </Screen>
  );
}

/** Every way into a game leads through here, so no run begins without a player or over one that is waiting. */
export default function Play(place: PlayPlace): ReactNode {
  const hasPlayer = useArcade((state) => state.player !== null);
  return hasPlayer ? <Unopposed {...place} /> : <Players stays />;
}
