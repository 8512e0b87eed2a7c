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
import '../../../features/replay/replay.css';
import { BotPortrait } from '../shared/bot-portrait';
import '../shared/bots.css';
import { ExportButton } from '../shared/export-dialog';
import { KeyButton } from '../shared/key-button';
import { failureOf, formatSteps, mazeName } from '../shared/launch';
import { RACE_SPEEDS, RaceViewing } from './race-viewing';

interface RaceScreenProps {
  readonly maze: TitledSetup;
  readonly racers: readonly Racer[];
  /** Buttons for the title bar. */
  readonly actions?: ReactNode;
  readonly onAnother?: () => void;
  readonly onLeave: () => void;
}

type RaceProps = RaceScreenProps & { readonly onAgain: () => void };
type ViewingProps = { readonly viewing: RaceViewing };

function aboutRacer({ id, ended = 'arrived' }: Racer): string {
  return isBotName(id) ? t(`maze.bots.${id}.strategy`) : t(`maze.race.ended.${ended}`);
}

function Lanes({ viewing: { scene, race }, racers }: ViewingProps & Pick<RaceScreenProps, 'racers'>): ReactNode {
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
function Verdict({ viewing: { scene, race } }: ViewingProps): ReactNode {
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

function Transport({ viewing }: ViewingProps): ReactNode {
  const { playing, speed } = useStore(viewing.controls);
  return (
    <>
      <IconButton
        autoFocus
        tone="primary"
        icon={playing ? Pause : Play}
        label={t(playing ? 'play.pause' : 'replay.play')}
        onClick={() => viewing.setPlaying(!playing)}
      />
      <IconButton tone="plain" icon={StepForward} label={t('maze.race.step')} onClick={() => viewing.singleStep()} />
      <IconButton tone="plain" icon={SkipForward} label={t('maze.race.skip')} onClick={() => viewing.skipToEnd()} />
      <SpeedChoice speeds={RACE_SPEEDS} speed={speed} onChange={(times) => viewing.setSpeed(times)} />
    </>
  );
}

function Watching({
  viewing,
  maze,
  racers,
  actions,
  onAgain,
  onAnother,
  onLeave,
}: RaceProps & ViewingProps): ReactNode {
  const { scene, race } = viewing;
  const { playing, closeUp } = useStore(viewing.controls);
  const over = useSceneValue(scene, () => race.isOver());
  usePauseKeys(currentBindings().pause, () => viewing.setPlaying(!playing));
  useKeys(({ code, key }) => {
    const action = actionFor(code, currentBindings());
    if (code === 'Escape') onLeave();
    else if (key === '.') viewing.singleStep();
    else if (action === 'overview') viewing.toggleCloseUp();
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
      <Lanes viewing={viewing} racers={racers} />
      <main className="play-stage">
        <SceneStage scene={scene} />
      </main>
      <Verdict viewing={viewing} />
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
          <Transport viewing={viewing} />
        )}
        <Switch label={t('maze.race.closeUp')} on={closeUp} onChange={() => viewing.toggleCloseUp()} />
      </footer>
    </div>
  );
}

function OneViewing(props: RaceProps): ReactNode {
  const viewing = useResource(() => RaceViewing.open(props.maze.setup, props.racers));
  return viewing && <Watching {...props} viewing={viewing} />;
}

export default function RaceScreen(props: RaceScreenProps): ReactNode {
  const [viewings, setViewings] = useState(0);
  return <OneViewing key={viewings} {...props} onAgain={() => setViewings(viewings + 1)} />;
}
