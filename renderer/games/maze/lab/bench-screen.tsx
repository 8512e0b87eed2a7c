import { ArrowLeft, Pause, Play, RotateCcw, SkipForward, Square, StepForward, Trophy, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import type { Setup } from '../../../../games/core/game';
import type { Arena } from '../../../../games/maze/lab/arena';
import { type Frame, leaders } from '../../../../games/maze/lab/frame';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { SpeedChoice } from '../../../ui/controls/fields';
import { PlayerBadge } from '../../../ui/players/player-badge';
import { currentBindings } from '../../../platform/data/arcade';
import { useKeys, usePauseKeys } from '../../../platform/input/use-keys';
import { reportFault } from '../../../platform/navigation/toasts';
import '../../../play/playback-bar.css';
import { Bench, BENCH_SPEEDS, isOver } from './bench';
import './bench.css';
import { Pane } from './pane';
import type { LabBot } from './seats';

interface BenchScreenProps {
  readonly setup: Setup;
  readonly title: string;
  readonly arena: Arena;
  readonly seated: readonly LabBot[];
  readonly onLeave: () => void;
}

type Running = { readonly bench: Bench };

function Verdict({
  frames,
  seated,
}: { readonly frames: readonly Frame[] } & Pick<BenchScreenProps, 'seated'>): ReactNode {
  const [leader, equal] = leaders(frames);
  const over = isOver(frames);
  let words = t(over ? 'maze.lab.verdict.none' : 'maze.lab.verdict.rule');
  if (leader !== undefined && (over || (seated.length > 1 && equal === undefined))) {
    const kind = !over ? 'leads' : equal !== undefined ? 'draw' : seated.length > 1 ? 'wins' : 'scores';
    const score = formatNumber(frames[leader]!.stats.score);
    words = t(`maze.lab.verdict.${kind}`, { name: seated[leader]!.name, score });
  }
  return (
    <output className="lab-verdict" data-final={over || undefined} aria-live={over ? 'polite' : 'off'}>
      {over && leader !== undefined && <Trophy aria-hidden size={22} />}
      {words}
    </output>
  );
}

function Panes({ bench, arena, seated }: Running & BenchScreenProps): ReactNode {
  const { frames, playing } = useStore(bench.state);
  const ahead = leaders(frames);
  return (
    <main className="lab-floor" data-paused={!playing || undefined}>
      <div className="lab-panes">
        {frames.map((frame, pane) => (
          <Pane key={pane} name={seated[pane]!.name} arena={arena} frame={frame} isAhead={ahead.includes(pane)} />
        ))}
      </div>
      <Verdict frames={frames} seated={seated} />
    </main>
  );
}

function Transport({ bench }: Running): ReactNode {
  const playing = useStore(bench.state, (state) => state.playing);
  const speed = useStore(bench.state, (state) => state.speed);
  usePauseKeys(currentBindings().pause, () => bench.setPlaying(!playing));
  useKeys(({ key }) => key === '.' && bench.press('step'));
  return (
    <>
      <IconButton
        autoFocus
        tone="primary"
        icon={playing ? Pause : Play}
        label={t(playing ? 'play.pause' : 'replay.play')}
        onClick={() => bench.setPlaying(!playing)}
      />
      <IconButton tone="plain" icon={StepForward} label={t('maze.race.step')} onClick={() => bench.press('step')} />
      <IconButton tone="plain" icon={SkipForward} label={t('maze.race.skip')} onClick={() => bench.skipToEnd()} />
      <SpeedChoice speeds={BENCH_SPEEDS} speed={speed} onChange={(times) => bench.setSpeed(times)} />
      <div className="replay-actions">
        <Button icon={Undo2} title={t('maze.lab.bench.resetAbout')} onClick={() => bench.press('reset')}>
          {t('maze.lab.bench.reset')}
        </Button>
        <Button icon={Square} onClick={() => bench.stop()}>
          {t('maze.lab.bench.stop')}
        </Button>
      </div>
    </>
  );
}

function Footer({ bench, onAgain, onLeave }: Running & Record<'onAgain' | 'onLeave', () => void>): ReactNode {
  const over = useStore(bench.state, ({ frames }) => isOver(frames));
  return (
    <footer className="transport">
      {over ? (
        <>
          <Button autoFocus tone="primary" icon={RotateCcw} onClick={onAgain}>
            {t('maze.lab.bench.again')}
          </Button>
          <Button onClick={onLeave}>{t('maze.lab.name')}</Button>
        </>
      ) : (
        <Transport bench={bench} />
      )}
    </footer>
  );
}

/** Leaving the screen stops the bots' programs. */
export function BenchScreen(props: BenchScreenProps): ReactNode {
  const { setup, title, seated, onLeave } = props;
  const [bench, setBench] = useState(() => new Bench());
  const leave = useEffectEvent(onLeave);
  useKeys(({ code }) => code === 'Escape' && onLeave());

  useEffect(() => {
    const bots = seated.map(({ id }) => id);
    bench.run(setup, bots).catch((error: unknown) => {
      reportFault(error);
      leave();
    });
    return () => bench.close();
  }, [setup, seated, bench]);

  return (
    <div className="screen lab-bench" data-game="maze">
      <header className="title-bar">
        <IconButton icon={ArrowLeft} label={t('common.back')} onClick={onLeave} />
        <h1>{title}</h1>
        <PlayerBadge />
      </header>
      <Panes {...props} bench={bench} />
      <Footer bench={bench} onAgain={() => setBench(new Bench())} onLeave={onLeave} />
    </div>
  );
}
