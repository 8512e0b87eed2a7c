import { type ReactNode, useId } from 'react';
import './line-chart.css';

export type ChartPoint = readonly [x: number, y: number];

export interface Series {
  readonly name: string;
  readonly points: readonly ChartPoint[];
}

interface LineChartProps {
  readonly title: string;
  readonly main: Series;
  /** Drawn dashed, behind the main one. */
  readonly reference?: Series;
  /** Points that the axes reach, drawn or not. */
  readonly covers?: readonly ChartPoint[];
  readonly formatX: (x: number) => string;
  readonly formatY: (y: number) => string;
}

/** The vertical axis starts at zero. The labels are HTML, so that they never stretch with the plot. */
export function LineChart({ title, main, reference, covers = [], formatX, formatY }: LineChartProps): ReactNode {
  const titleId = useId();
  const all = [...covers, ...main.points, ...(reference?.points ?? [])];
  const left = Math.min(...all.map(([x]) => x));
  const right = Math.max(left + 1, ...all.map(([x]) => x));
  const top = Math.max(1, ...all.map(([, y]) => y));
  const place = ([x, y]: ChartPoint): string => `${((x - left) / (right - left)) * 100},${100 - (y / top) * 100}`;
  const line = main.points.map(place).join(' ');
  const floor = [...main.points.slice(-1), ...main.points.slice(0, 1)].map(([x]) => place([x, 0])).join(' ');
  return (
    <figure className="line-chart" aria-labelledby={titleId} aria-busy={main.points.length === 0}>
      <figcaption>
        <span className="label" id={titleId}>
          {title}
        </span>
        <span className="chart-key main">{main.name}</span>
        {reference && <span className="chart-key reference">{reference.name}</span>}
      </figcaption>
      <div className="chart-y">
        <span>{formatY(top)}</span>
        <span>{formatY(0)}</span>
      </div>
      <div className="chart-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          <polygon points={`${line} ${floor}`} />
          {reference && <polyline className="reference" points={reference.points.map(place).join(' ')} />}
          <polyline className="main" points={line} />
        </svg>
      </div>
      <div className="chart-x">
        <span>{formatX(left)}</span>
        <span>{formatX(right)}</span>
      </div>
    </figure>
  );
}
