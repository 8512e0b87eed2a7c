import { Lock, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { WaitingRun } from '../../../electron/contract/replies';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { ConfirmDialog } from '../../ui/controls/dialog';
import { EmptyState } from '../../ui/controls/empty-state';
import { KeyCaps } from '../../ui/controls/keys';
import { PlayerBadge } from '../../ui/players/player-badge';
import { Screen } from '../../ui/screen/screen';
import { useArcade } from '../../platform/data/arcade';
import { ask } from '../../platform/ipc';
import { useUnsaved } from '../../play/saving/unsaved-runs';
import { launchName, loadModule } from '../../play/mode/frontend';
import { useResource } from '../../platform/stage/use-resource';
import { goBack, replaceWith } from '../../platform/navigation/places';
import Players from '../players/players';
import { Hud } from '../../play/hud/hud';
import { keyList } from '../../play/session/key-list';
import { PausePanel } from '../../play/hud/pause-panel';
import { openSoloPlay, type SoloPlay } from './solo-play';
import { SOLO_INPUTS } from '../../play/session/use-game-input';
import { ContinueDialog } from '../../play/waiting-runs';
import type { PlayPlace } from '../../play/places';
import { PlayScreen } from '../../play/play-screen';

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
  const paused = useStore(session.phase) === 'paused';
  const status = (
    <Hud
      module={module}
      scene={scene}
      playthrough={playthrough}
      best={best?.outcome ?? null}
      rival={rival}
      opponent={launch.opponent}
    />
  );
  const footer = (
    <>
      <ul>
        {keyList(module, launch.setup, { testPlay: launch.testPlay }).map(({ codes, label }) => (
          <li key={label}>
            <KeyCaps codes={codes} /> {label}
          </li>
        ))}
      </ul>
      <PlayerBadge />
    </>
  );
  return (
    <PlayScreen
      {...{ launch, module, session, scene, playthrough, status, footer }}
      inputs={SOLO_INPUTS}
      tension={() => module.music.tension(playthrough)}
      mouseHolder={controller}
    >
      {module.hud.Overlay && <module.hud.Overlay run={run} controller={controller} paused={paused} />}
      {paused && module.controls.starts !== 'paused' && (
        <PausePanel session={session} note={launch.testPlay ? undefined : t('play.leaveHint')}>
          {module.controls.restartsRun && (
            <Button icon={RotateCcw} onClick={() => session.restart()}>
              {t('play.restart')}
            </Button>
          )}
        </PausePanel>
      )}
      <RestartDialog {...play} />
    </PlayScreen>
  );
}

function LoadedPlay(place: PlayPlace): ReactNode {
  const play = useResource(() => openSoloPlay(place));
  return play ? <Playing {...play} /> : <p className="loading">{t('common.loading')}</p>;
}

/** The suspended run on this level. A run that was just left is stored by now, since requests are handled in order. */
async function waitingOn({ launch: { setup, testPlay }, resume }: PlayPlace): Promise<WaitingRun | null> {
  const isWaiting = resume && (await ask('runs.suspended', { id: resume.id }));
  const run = testPlay || isWaiting ? null : await ask('runs.waitingOn', { setup });
  // The checkpoint of a finished run stays behind until that run can be saved.
  const hasEnded = useUnsaved
    .getState()
    .runs.some(({ entry, suspension }) => entry.recording.id === run?.id && !suspension);
  return hasEnded ? null : run;
}

function PlayOrContinue(place: PlayPlace): ReactNode {
  const { launch } = place;
  const found = useResource(async () => {
    const [run, module] = await Promise.all([waitingOn(place), loadModule(launch.setup)]);
    return { run, lock: await module.whyLocked?.(launch), destroy: () => undefined };
  });
  if (!found) return <p className="loading">{t('common.loading')}</p>;
  if (found.lock) {
    return (
      <Screen title={launchName(launch)} game={launch.setup.game}>
        <EmptyState icon={Lock} title={t('play.locked')} hint={found.lock} />
      </Screen>
    );
  }
  if (!found.run) return <LoadedPlay {...place} />;
  return (
    <Screen title={launchName(launch)} game={launch.setup.game}>
      <ContinueDialog
        run={found.run}
        onContinue={replaceWith}
        onStartOver={() => replaceWith(place)}
        onClose={goBack}
      />
    </Screen>
  );
}

/** Every solo game starts here, so no run begins without a player, on a locked level, or over a suspended run. */
export default function Play(place: PlayPlace): ReactNode {
  const hasPlayer = useArcade((state) => state.player !== null);
  return hasPlayer ? <PlayOrContinue {...place} /> : <Players stays />;
}
