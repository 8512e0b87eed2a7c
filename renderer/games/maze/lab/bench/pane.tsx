import type { CSSProperties, ReactNode } from 'react';
import { type Arena, cellAt } from '../../../../../games/maze/lab/arena';
import type { Ending } from '../../../../../games/maze/lab/command-source';
import type { Parting } from '../../../../../games/maze/lab/debugger/findings';
import type { Inspection, PaneFrame } from '../../../../../games/maze/lab/debugger/frame';
import type { Pose } from '../../../../../games/maze/lab/debugger/track';
import type { BestRoute } from '../../../../../games/maze/lab/par';
import { bestRunCost } from '../../../../../games/maze/lab/score';
import { formatNumber } from '../../../../../games/text/format';
import { t } from '../../../../../games/text/translate';
import { reducedMotion } from '../../../../platform/data/arcade';
import { BotPortrait } from '../../shared/bot-portrait';
import { Board, type Pin } from '../board';
import { formatOverPar, formatSeconds, NO_FIGURE, ParBar } from '../figures';
import { WALL_KEY } from '../floor';
import type { LabBot } from '../seats';
import type { Bench } from './bench';

export const MOUSE_COLOURS = ['#ff8cc4', '#8fb4ff'] as const;

export type RouteKind = 'par' | 'time';

interface PaneProps {
  readonly bench: Bench;
  readonly place: number;
  readonly bot: LabBot;
  readonly arena: Arena;
  readonly frame: PaneFrame;
  readonly parting: Parting | undefined;
  readonly inspection: Inspection;
  readonly isAlone: boolean;
  readonly isAhead: boolean;
  readonly routes: Readonly<Record<RouteKind, BestRoute | null>>;
  readonly shownRoute: RouteKind | null;
  readonly onShowRoute: (kind: RouteKind | null) => void;
}

/** A figure against the best that is possible. The button beside it draws that best route. */
function Gauge({
  kind,
  frame: { moment },
  routes,
  shownRoute,
  onShowRoute,
}: PaneProps & { readonly kind: RouteKind }): ReactNode {
  const value = kind === 'par' ? bestRunCost(moment.stats) : moment.seconds;
  const best = routes[kind]?.cost;
  const format = kind === 'par' ? formatNumber : formatSeconds;
  const times = value !== null && best ? value / best : null;
  return (
    <div className="lab-gauge">
      <dt className="label">{t(kind === 'par' ? 'maze.lab.spans.best-run' : 'maze.lab.par.time')}</dt>
      <dd>
        <b>{value === null ? NO_FIGURE : format(value)}</b>
        {times !== null && <small>{formatOverPar(times)}</small>}
        <ParBar times={times} />
        {best !== undefined && (
          <button
            type="button"
            aria-pressed={shownRoute === kind}
            title={t('maze.lab.par.show')}
            onClick={() => onShowRoute(shownRoute === kind ? null : kind)}
          >
            {t('maze.lab.par.is', { par: format(best) })}
          </button>
        )}
      </dd>
    </div>
  );
}

function Legend(): ReactNode {
  return (
    <ul className="lab-legend muted">
      {(['marked', 'unmarked', 'wrong'] as const).map((kind) => (
        <li key={kind} style={{ '--swatch': WALL_KEY[kind] } as CSSProperties}>
          {t(`maze.lab.legend.${kind}`)}
        </li>
      ))}
      <li>{t('maze.lab.legend.trail')}</li>
    </ul>
  );
}

function snapped({ x, y, heading }: Pose): Pose {
  return { x: Math.round(x), y: Math.round(y), heading: Math.round(heading) };
}

function pinsOf({ frame, parting, inspection, arena, place }: PaneProps): Pin[] {
  const pins = frame.findings.map((finding): Pin => ({
    kind: 'fault',
    cell: finding.kind === 'wall' ? finding.wallCell : finding.cell,
  }));
  if (parting) pins.push({ kind: 'parting', cell: parting.cell });
  if (inspection.cell !== null && inspection.pane === place)
    pins.push({ kind: 'chosen', cell: cellAt(arena, inspection.cell) });
  return pins;
}

type PaneState = Ending | Exclude<PaneFrame['state'], 'over'> | 'stuck' | 'reached';

function stateOf({ state, end, isAtEnd, moment, findings }: PaneFrame): PaneState {
  if (end && isAtEnd) return end.ended;
  if (state !== 'running' && state !== 'over') return state;
  const stuck = findings.find(({ kind }) => kind === 'loop' || kind === 'standstill');
  return stuck && moment.position >= stuck.position ? 'stuck' : moment.reached ? 'reached' : 'running';
}

export function Pane(props: PaneProps): ReactNode {
  const { bench, place, bot, arena, frame, inspection, isAlone, isAhead, routes, shownRoute } = props;
  const { moment, pose, findings, end, length } = frame;
  const state = stateOf(frame);
  const name = (
    <>
      <BotPortrait id={bot.id} />
      <bdi>{bot.name}</bdi>
    </>
  );
  const visit = (cell: number): void => {
    bench.inspect({ pane: place, cell });
    bench.seek('nextVisit');
  };
  return (
    <section
      className="lab-pane"
      aria-label={bot.name}
      data-state={state}
      data-ahead={isAhead || undefined}
      style={{ '--mouse': MOUSE_COLOURS[place] } as CSSProperties}
    >
      <header>
        <h2>
          {isAlone ? (
            name
          ) : (
            <button
              type="button"
              aria-pressed={inspection.pane === place}
              title={t('maze.lab.bench.inspect')}
              onClick={() => bench.inspect({ pane: place })}
            >
              {name}
            </button>
          )}
        </h2>
        <span className="badge">{t(`maze.lab.states.${state}`)}</span>
      </header>
      <Board
        arena={arena}
        moment={moment}
        colour={MOUSE_COLOURS[place]}
        route={shownRoute ? routes[shownRoute]?.corners : undefined}
        loop={findings.find((finding) => finding.kind === 'loop')?.corners}
        pose={reducedMotion() ? snapped(pose) : pose}
        pins={pinsOf(props)}
        picking={{ target: 'cell', label: t('maze.lab.bench.maze', { name: bot.name }), onPick: visit }}
      />
      {end?.error && length === 0 && (
        <p className="notice lab-error selectable" role="alert">
          {end.error}
        </p>
      )}
      <dl className="lab-gauges">
        <div className="lab-gauge lab-score">
          <dt className="label">{t('maze.lab.bench.score')}</dt>
          <dd>
            <b>{moment.reached ? formatNumber(moment.stats.score) : NO_FIGURE}</b>
            <small data-crashed={moment.crashes > 0 || undefined}>
              {t('maze.lab.bench.crashes')}: {formatNumber(moment.crashes)}
            </small>
          </dd>
        </div>
        <Gauge {...props} kind="par" />
        <Gauge {...props} kind="time" />
      </dl>
      {isAlone && <Legend />}
    </section>
  );
}
