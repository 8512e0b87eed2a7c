import { ArrowLeft, Flag, Gamepad2, Pause, Play, RotateCcw } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { TICKS_PER_SECOND } from '../../../games/core/game';
import { perSide } from '../../../games/core/match';
import { Playthrough } from '../../../games/core/playthrough';
import { takeOverLog } from '../../../games/core/timeline';
import { formatTime } from '../../../games/core/formatting/score-text';
import { t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { Slider, SpeedChoice } from '../../ui/controls/fields';
import { PlayerBadge } from '../../ui/players/player-badge';
import { launchName } from '../../play/mode/frontend';
import { useMusic } from '../../platform/sound/music';
import { SceneStage, useSceneValue } from '../../platform/stage/scene-stage';
import { useResource } from '../../platform/stage/use-resource';
import { useKeys, usePauseKeys } from '../../platform/input/use-keys';
import { race, withPlayer } from '../../play/launch';
import { goBack, replaceWith } from '../../platform/navigation/places';
import { Hud } from '../../play/hud/hud';
import { MatchHud } from '../versus/match/match-hud';
import '../../play/hud/play.css';
import '../../play/playback-bar.css';
import { ExportButton } from './run-actions';
import { SPEEDS, Playback } from './playback';
import type { ReplayPlace } from '../../play/places';
import { seatsShown, sideColours } from '../versus/seats/looks';
import { RoundHud } from '../versus/round/round-hud';

/** The seek bar and the clock are drawn again this often, not on every frame. */
const SHOWN_TICKS = TICKS_PER_SECOND / 4;

function SeekBar({ playback }: { readonly playback: Playback }): ReactNode {
  const { scene } = playback;
  const last = Math.max(1, Math.ceil(playback.ticks / SHOWN_TICKS));
  const mark = useSceneValue(scene, () => (playback.atEnd() ? last : Math.floor(playback.tick / SHOWN_TICKS)));
  return (
    <>
      <Slider
        hideLabel
        label={t('replay.position')}
        maxValue={last / 4}
        step={0.25}
        value={mark / 4}
        formatOptions={{ style: 'unit', unit: 'second' }}
        onChange={(seconds) => playback.seek(Math.round(seconds * TICKS_PER_SECOND))}
      />
      <span className="replay-time" role="timer">
        {formatTime(playback.tick)} / {formatTime(playback.ticks)}
      </span>
    </>
  );
}

function takeOver(playthrough: Playthrough, { launch, inputs }: ReplayPlace): void {
  const { setup, tick } = playthrough;
  const resume = { id: crypto.randomUUID(), setup, inputs: takeOverLog(inputs, tick) };
  withPlayer(() => replaceWith({ screen: 'play', launch, resume }));
}

function ReplayScreen({ playback, place }: { readonly playback: Playback; readonly place: ReplayPlace }): ReactNode {
  const { scene, timelines } = playback;
  const { music } = playback.module;
  /** Left out for a round. */
  const module = 'hud' in playback.module ? playback.module : undefined;
  const { playthrough } = timelines[0]!;
  const { run, contenders, rightInputs } = place;
  const seats = contenders && seatsShown(contenders);
  const sides =
    seats && rightInputs && perSide((side) => ({ ...seats[side]!, playthrough: timelines[side]!.playthrough }));
  const { playing, speed, sought } = useStore(playback.controls);
  const atEnd = useSceneValue(scene, () => playback.atEnd());
  const tune = useSyncExternalStore(scene.subscribe, () => music.tune(place.launch, playthrough.state));
  useMusic(tune, playing, () =>
    Math.max(...(sides ?? timelines.slice(0, 1)).map((side) => music.tension(side.playthrough))),
  );
  useKeys(({ code }) => code === 'Escape' && goBack());
  usePauseKeys(['Space'], () => playback.setPlaying(!playing));
  return (
    <div className="screen play replay" data-game={place.launch.setup.game} style={sides && sideColours(sides)}>
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={goBack} />
        <h1>{launchName(place.launch)}</h1>
        {module && !sides && <Hud module={module} scene={scene} playthrough={playthrough} best={null} />}
        <PlayerBadge />
      </header>
      {module && sides && <MatchHud module={module} scene={scene} sides={sides} />}
      {!module && seats && <RoundHud scene={scene} playthrough={playthrough} seats={seats} />}
      <main className="play-stage" aria-busy={sought !== undefined}>
        <SceneStage scene={scene} />
        {timelines.map((timeline, side) => (
          <div key={side} className="stage-part" data-side={sides && side}>
            {module?.hud.ReplayOverlay && <module.hud.ReplayOverlay runner={timeline.playthrough} scene={scene} />}
          </div>
        ))}
        {!seats && <p className="stage-chip">{place.caption}</p>}
      </main>
      <footer className="transport">
        <IconButton
          autoFocus
          tone="primary"
          icon={playing ? Pause : atEnd ? RotateCcw : Play}
          label={t(playing ? 'play.pause' : 'replay.play')}
          onClick={() => playback.setPlaying(!playing)}
        />
        <SeekBar playback={playback} />
        <SpeedChoice speeds={SPEEDS} speed={speed} onChange={(times) => playback.setSpeed(times)} />
        <div className="replay-actions">
          {seats ? (
            <p className="muted">{place.caption}</p>
          ) : (
            <Button icon={Gamepad2} disabled={atEnd} onClick={() => takeOver(playthrough, place)}>
              {t('replay.takeOver')}
            </Button>
          )}
          {run && (
            <Button icon={Flag} onClick={() => race(run)}>
              {t('replay.race')}
            </Button>
          )}
          {run && <ExportButton runId={run.id} />}
        </div>
      </footer>
    </div>
  );
}

export default function Replay(place: ReplayPlace): ReactNode {
  const playback = useResource(() => Playback.open(place));
  return playback && <ReplayScreen playback={playback} place={place} />;
}
