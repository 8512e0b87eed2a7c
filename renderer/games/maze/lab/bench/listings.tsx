import { memo, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { LogLine } from '../../../../../games/maze/lab/debugger/bot-log';
import { type Inspected, type Moment, MOST_LOG_LINES } from '../../../../../games/maze/lab/debugger/frame';
import { formatNumber } from '../../../../../games/text/format';
import { t } from '../../../../../games/text/translate';
import { NO_FIGURE } from '../figures';
import type { Bench } from './bench';

const SPANS = ['current-run', 'best-run', 'total'] as const;
const MEASURES = ['distance', 'turns', 'effective-distance'] as const;

interface ConsoleProps {
  readonly label: string;
  /** It scrolls to its end whenever this or its size changes. */
  readonly follows?: unknown;
  readonly children: ReactNode;
}

export function Console({ label, follows, children }: ConsoleProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current!;
    const scroll = (): void => element.scrollTo(0, follows === undefined ? 0 : element.scrollHeight);
    const observer = new ResizeObserver(scroll);
    observer.observe(element);
    return () => observer.disconnect();
  }, [follows]);
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <div ref={box} className="lab-console selectable" role="log" aria-live="off" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}

type Listing<Props> = Props & { readonly bench: Bench };

/** The keyboard steps through these with the buttons above them, so the rows are no stops for Tab. */
export const Commands = memo(function Commands(
  props: Listing<Pick<Inspected, 'commands'> & { readonly now: number }>,
): ReactNode {
  const { bench, commands, now } = props;
  const current = commands.findLast(({ position }) => position <= now)?.position;
  return (
    <Console label={t('maze.lab.tabs.commands')} follows={commands}>
      {commands.length === 0 && <span className="muted">{t('maze.lab.bench.noCommands')}</span>}
      {commands.map(({ position, line, reply }) => (
        <button
          key={position}
          type="button"
          className="lab-line"
          tabIndex={-1}
          aria-current={position === current}
          data-later={position > now || undefined}
          onClick={() => bench.seek({ position })}
        >
          <small>{position}</small> <span data-move={/^(move|turn)/.test(line) || undefined}>{line}</span>{' '}
          <b data-reply={reply}>{reply === undefined ? '?' : reply}</b>
        </button>
      ))}
    </Console>
  );
});

interface LogProps {
  readonly log: readonly LogLine[];
  readonly isSearch: boolean;
}

export const Log = memo(function Log({ bench, log, isSearch }: Listing<LogProps>): ReactNode {
  const isCut = log.length === MOST_LOG_LINES;
  return (
    <Console label={t('maze.lab.tabs.log')} follows={isSearch ? undefined : log}>
      {log.length === 0 && (
        <span className="muted">{t(isSearch ? 'maze.lab.bench.noMatch' : 'maze.lab.bench.emptyLog')}</span>
      )}
      {isCut && (
        <span className="muted">
          {t(isSearch ? 'maze.lab.bench.firstMatches' : 'maze.lab.bench.lastLines', { lines: MOST_LOG_LINES })}
        </span>
      )}
      {log.map(({ number, position, text }) =>
        isSearch ? (
          <button key={number} type="button" className="lab-line" onClick={() => bench.seek({ position })}>
            <small>{number}</small> <span>{text}</span>
          </button>
        ) : (
          <div key={number} className="lab-line">
            <small>{number}</small> <span>{text}</span>
          </div>
        ),
      )}
    </Console>
  );
});

export function StatsTable({ moment: { stats } }: { readonly moment: Moment }): ReactNode {
  return (
    <table className="lab-stats">
      <caption className="muted">{t('maze.lab.verdict.rule')}</caption>
      <thead>
        <tr>
          <th scope="col">
            <code>getStat</code>
          </th>
          {SPANS.map((span) => (
            <th key={span} scope="col">
              {t(`maze.lab.spans.${span}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {MEASURES.map((measure) => (
          <tr key={measure}>
            <th scope="row">{t(`maze.lab.measures.${measure}`)}</th>
            {SPANS.map((span) => {
              const value = stats[`${span}-${measure}`];
              return <td key={span}>{value < 0 ? NO_FIGURE : formatNumber(value)}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
