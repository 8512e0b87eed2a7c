import { ArrowLeft, Pause, Pickaxe, Play, RotateCcw, SkipForward, StepForward, Trophy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import type { TitledSetup } from '../../../../games/core/mode';
import { isBotName } from '../../../../games/maze/escape/bots/bots';
import type { Racer } from '../../../../games/maze/races/race';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { SpeedChoice, Switch } from '../../../ui/controls/fields';
import { PlayerBadge } from '../../../ui/players/player-badge';
import { currentBindings } from '../../../platform/data/arcade';
import { SceneStage, useSceneValue } from '../../../platform/stage/scene-stage';
import { useResource } from '../../../platform/stage/use-resource';
import { actionFor } from '../../../platform/input/actions';
import { useKeys, usePauseKeys } from '../../../platform/input/use-keys';
import '../../../play/hud/play.css';
import '../../../play/playback-bar.css';
import { BotPortrait } from '../shared/bot-portrait';
import '../shared/bots.css';
import { ExportButton } from '../shared/export-dialog';
import { KeyButton } from '../shared/key-button';
import { failureOf, formatSteps, mazeName } from '../shared/launch';
import { RACE_SPEEDS, RacePlayback } from './race-playback';
import './races.css';

interface RaceScreenProps {
  readonly maze: TitledSetup;
  readonly racers: readonly Racer[];
  /** Buttons for the title bar. */
  readonly actions?: ReactNode;
  readonly onAnother?: () => void;
  readonly onLeave: () => void;
}

type RaceProps = RaceScreenProps & { readonly onAgain: () => void };
type PlaybackProps = { readonly playback: RacePlayback };

function aboutRacer({ id, ended = 'arrived' }: Racer): string {
  return isBotName(id) ? t(`maze.bots.${id}.strategy`) : t(`maze.race.ended.${ended}`);
}

function Lanes({ playback: { scene, race }, racers }: PlaybackProps & Pick<RaceScreenProps, 'racers'>): ReactNode {
  const lanes = useSceneValue(scene, () => race.lanes());
  return (
    <div className="maze-lanes">
      {lanes.map(({ name, steps, status }, place) => (
        <section key={place} className="maze-lane" aria-label={name} data-status={status}>
          <BotPortrait id={racers[place]!.id} />
          <h2>{name}</h2>
          {status !== 'walking' && (
            <span className="badge">
              {status === 'out' ? t('maze.race.status.out') : failureOf(racers[place]!.ended)}
            </span>
          )}
          <p className="maze-lane-steps">{formatSteps(steps)}</p>
          <small className="muted">{aboutRacer(racers[place]!)}</small>
        </section>
      ))}
    </div>
  );
}

/** A legend, until there is a verdict to take its place. */
function Verdict({ playback: { scene, race } }: PlaybackProps): ReactNode {
  const verdict = useSceneValue(scene, () => race.verdict());
  return (
    <section className="maze-verdict" aria-label={t('maze.race.standing')}>
      <output>
        {verdict && verdict !== 'nobody' && <Trophy aria-hidden size={22} />}
        {verdict === 'nobody'
          ? t('maze.race.nobody')
          : verdict === 'draw'
            ? t('maze.race.draw', { steps: formatSteps(race.lanes()[0]!.steps) })
            : verdict && t('maze.race.won', { name: verdict.name, steps: formatSteps(verdict.steps) })}
      </output>
      {verdict === null &&
        (['trail', 'backedOut', 'wall'] as const).map((mark) => (
          <span key={mark} className="maze-legend" data-mark={mark}>
            {t(`maze.race.legend.${mark}`)}
          </span>
        ))}
      <span>{t('maze.race.shortest', { steps: formatSteps(race.level.path.length - 1) })}</span>
    </section>
  );
}

function Transport({ playback }: PlaybackProps): ReactNode {
  const { playing, speed } = useStore(playback.controls);
  return (
    <>
      <IconButton
        autoFocus
        tone="primary"
        icon={playing ? Pause : Play}
        label={t(playing ? 'play.pause' : 'replay.play')}
        onClick={() => playback.setPlaying(!playing)}
      />
      <IconButton tone="plain" icon={StepForward} label={t('maze.race.step')} onClick={() => playback.singleStep()} />
      <IconButton tone="plain" icon={SkipForward} label={t('maze.race.skip')} onClick={() => playback.skipToEnd()} />
      <SpeedChoice speeds={RACE_SPEEDS} speed={speed} onChange={(times) => playback.setSpeed(times)} />
    </>
  );
}

function Watching({
  playback,
  maze,
  racers,
  actions,
  onAgain,
  onAnother,
  onLeave,
}: RaceProps & PlaybackProps): ReactNode {
  const { scene, race } = playback;
  const { playing, closeUp } = useStore(playback.controls);
  const over = useSceneValue(scene, () => race.isOver());
  usePauseKeys(currentBindings().pause, () => playback.setPlaying(!playing));
  useKeys(({ code, key }) => {
    const action = actionFor(code, currentBindings());
    if (code === 'Escape') onLeave();
    else if (key === '.') playback.singleStep();
    else if (action === 'overview') playback.toggleCloseUp();
    else if (action === 'restart') (onAnother ?? onAgain)();
  });
  return (
    <div className="screen play maze-race" data-game="maze">
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={onLeave} />
        <h1>{mazeName(maze)}</h1>
        {actions}
        <KeyButton setup={maze.setup} />
        <PlayerBadge />
      </header>
      <Lanes playback={playback} racers={racers} />
      <main className="play-stage">
        <SceneStage scene={scene} />
      </main>
      <Verdict playback={playback} />
      <footer className="transport">
        {over ? (
          <>
            {onAnother && (
              <Button autoFocus tone="primary" icon={Pickaxe} onClick={onAnother}>
                {t('maze.race.next')}
              </Button>
            )}
            <Button autoFocus={!onAnother} icon={RotateCcw} onClick={onAgain}>
              {t('maze.race.again')}
            </Button>
            <ExportButton setup={() => maze.setup} title={maze.title} />
          </>
        ) : (
          <Transport playback={playback} />
        )}
        <Switch label={t('maze.race.closeUp')} on={closeUp} onChange={() => playback.toggleCloseUp()} />
      </footer>
    </div>
  );
}

function OnePlayback(props: RaceProps): ReactNode {
  const playback = useResource(() => RacePlayback.open(props.maze.setup, props.racers));
  return playback && <Watching {...props} playback={playback} />;
}

export default function RaceScreen(props: RaceScreenProps): ReactNode {
  const [playCount, setPlayCount] = useState(0);
  return <OnePlayback key={playCount} {...props} onAgain={() => setPlayCount(playCount + 1)} />;
}
