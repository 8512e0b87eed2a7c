import { Pause, Play, RotateCcw, SkipBack, SkipForward, Square, StepBack, StepForward, Undo2 } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useStore } from 'zustand';
import { formatNumber } from '../../../../../games/text/format';
import { t } from '../../../../../games/text/translate';
import { currentBindings } from '../../../../platform/data/arcade';
import { isTextField } from '../../../../platform/input/focus';
import { useKeys, usePauseKeys } from '../../../../platform/input/use-keys';
import '../../../../play/playback-bar.css';
import { Button, IconButton } from '../../../../ui/controls/button';
import { Slider, SpeedChoice } from '../../../../ui/controls/fields';
import { type Bench, BENCH_SPEEDS, hasEnded } from './bench';
import { MOUSE_COLOURS } from './pane';

type Props = { readonly bench: Bench };

/** The moves of the inspected pane so far, with a mark at each arrival and each finding. */
function Timeline({ bench }: Props): ReactNode {
  const place = useStore(bench.state, ({ inspection }) => inspection.pane);
  const pane = useStore(bench.state, ({ frame }) => frame?.panes[place]);
  const { moves = 0, arrivals = [], findings = [] } = pane ?? {};
  const move = pane?.moment.move ?? 0;
  const marks = [
    ...arrivals.map((at) => ({ at, tone: 'good' })),
    ...findings.map((finding) => ({ at: finding.move, tone: 'fault' })),
  ];
  return (
    <div className="lab-timeline" style={{ '--accent': MOUSE_COLOURS[place] } as CSSProperties}>
      <div>
        <Slider
          hideLabel
          label={t('maze.lab.bench.timeline')}
          maxValue={Math.max(1, moves)}
          value={move}
          onChange={(to) => bench.seek({ move: to })}
        />
        <div className="lab-timeline-marks">
          {marks.map(({ at, tone }, index) => (
            <span key={index} data-tone={tone} style={{ left: `${(100 * at) / Math.max(1, moves)}%` }} />
          ))}
        </div>
      </div>
      <span className="muted">
        {t('maze.lab.bench.move', { move: formatNumber(move), moves: formatNumber(moves) })}
      </span>
    </div>
  );
}

export function Transport({ bench, onAgain }: Props & { readonly onAgain: () => void }): ReactNode {
  const playing = useStore(bench.state, (state) => state.playing);
  const speed = useStore(bench.state, (state) => state.speed);
  const ended = useStore(bench.state, ({ frame }) => hasEnded(frame));
  usePauseKeys(currentBindings().pause, () => bench.setPlaying(!playing));
  useKeys(({ code, shiftKey, target }) => {
    if ((code !== 'Period' && code !== 'Comma') || isTextField(target)) return;
    bench.seek(`${code === 'Period' ? 'next' : 'previous'}${shiftKey ? 'Command' : 'Move'}`);
  });
  return (
    <footer className="transport">
      <Timeline bench={bench} />
      <div className="lab-steps">
        <IconButton icon={SkipBack} label={t('maze.lab.bench.toStart')} onClick={() => bench.seek({ move: 0 })} />
        <IconButton
          icon={StepBack}
          label={t('maze.lab.bench.previousMove')}
          onClick={() => bench.seek('previousMove')}
        />
        <IconButton
          autoFocus
          tone="primary"
          icon={playing ? Pause : Play}
          label={t(playing ? 'play.pause' : 'replay.play')}
          onClick={() => bench.setPlaying(!playing)}
        />
        <IconButton icon={StepForward} label={t('maze.lab.bench.nextMove')} onClick={() => bench.seek('nextMove')} />
        <IconButton icon={SkipForward} label={t('maze.race.skip')} onClick={() => bench.skipToEnd()} />
      </div>
      <SpeedChoice speeds={BENCH_SPEEDS} speed={speed} onChange={(times) => bench.setSpeed(times)} />
      <div className="lab-steps lab-run-actions">
        <IconButton
          tone="plain"
          icon={Undo2}
          disabled={ended}
          label={t('maze.lab.bench.reset')}
          onClick={() => bench.reset()}
        />
        <IconButton
          tone="plain"
          icon={Square}
          disabled={ended}
          label={t('maze.lab.bench.stop')}
          onClick={() => bench.stop()}
        />
        <Button tone={ended ? 'primary' : 'plain'} icon={RotateCcw} onClick={onAgain}>
          {t('maze.lab.bench.again')}
        </Button>
      </div>
    </footer>
  );
}
