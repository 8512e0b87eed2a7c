import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Arena } from '../../../../games/maze/lab/arena';
import type { Frame } from '../../../../games/maze/lab/frame';
import type { Drawn } from '../../../../games/maze/lab/markings';
import type { Pose } from '../../../../games/maze/lab/pacer';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { reducedMotion } from '../../../platform/data/arcade';
import { Board } from './board';

const SPANS = ['current-run', 'best-run', 'total'] as const;
const MEASURES = ['distance', 'turns', 'effective-distance'] as const;
const NOTHING_DRAWN: Drawn = { walls: new Uint8Array(), colours: new Uint8Array(), texts: new Map() };

function StatsTable({ frame: { stats, crashes } }: { readonly frame: Frame }): ReactNode {
  return (
    <table className="lab-stats">
      <thead>
        <tr>
          <td className="lab-crashes">{t('maze.lab.bench.crashes', { crashes: formatNumber(crashes) })}</td>
          {MEASURES.map((measure) => (
            <th key={measure} scope="col">
              {t(`maze.lab.measures.${measure}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SPANS.map((span) => (
          <tr key={span}>
            <th scope="row">{t(`maze.lab.spans.${span}`)}</th>
            {MEASURES.map((measure) => {
              const value = stats[`${span}-${measure}`];
              return <td key={measure}>{value < 0 ? '–' : formatNumber(value)}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Follows its last line, unless the reader has scrolled away from it. */
const Log = memo(function Log({ name, text }: { readonly name: string; readonly text: string }): ReactNode {
  const box = useRef<HTMLPreElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) box.current!.scrollTop = box.current!.scrollHeight;
  }, [text]);
  return (
    <pre
      ref={box}
      className="lab-log selectable"
      role="log"
      aria-live="off"
      aria-label={t('maze.lab.bench.log', { name })}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        follows.current = scrollTop + clientHeight >= scrollHeight - 8;
      }}
    >
      {text || <span className="muted">{t('maze.lab.bench.emptyLog')}</span>}
    </pre>
  );
});

/** What went wrong, if anything did. */
function errorOf({ ended, error, status }: Frame): string | undefined {
  if (ended === 'silent' || ended === 'limit') return t(`maze.lab.endings.${ended}`);
  return status ? t('maze.lab.endings.status', { status }) : error;
}

function snapped({ x, y, heading }: Pose): Pose {
  return { x: Math.round(x), y: Math.round(y), heading: Math.round(heading) };
}

interface PaneProps {
  readonly name: string;
  readonly arena: Arena;
  readonly frame: Frame;
  readonly isAhead: boolean;
}

export function Pane({ name, arena, frame, isAhead }: PaneProps): ReactNode {
  const { pose, drawn = NOTHING_DRAWN, log = '', ended, reached, wasReset, stats } = frame;
  const state = ended ?? (wasReset ? 'reset' : reached ? 'reached' : 'running');
  // Many bots never exit. Once one has arrived, its error goes in its log rather than over its drawing.
  const errorText = errorOf(frame);
  return (
    <section className="lab-pane" aria-label={name} data-state={state} data-ahead={isAhead || undefined}>
      <header>
        <h2>{name}</h2>
        <span className="badge">{t(`maze.lab.states.${state}`)}</span>
        <p className="lab-score">
          <span className="label">{t('maze.lab.bench.score')}</span>
          <b>{reached ? formatNumber(stats.score) : '–'}</b>
        </p>
      </header>
      <Board
        arena={arena}
        drawn={drawn}
        pose={reducedMotion() ? snapped(pose) : pose}
        label={t('maze.lab.bench.maze', { name })}
      />
      {errorText && !reached && (
        <p className="notice lab-error selectable" role="alert">
          {errorText}
        </p>
      )}
      <StatsTable frame={frame} />
      <Log name={name} text={errorText && reached ? `${log}\n${errorText}`.trimStart() : log} />
    </section>
  );
}
