import type { ReactNode } from 'react';
import { formatNumber } from '../../../../games/text/format';
import './races.css';

export interface Bar {
  readonly label: string;
  /** Null draws no bar. */
  readonly value: number | null;
  readonly tone: 'plain' | 'best' | 'aside';
}

/** A bar this many times the next longest is cut short, or it would flatten the rest. */
const OUTLIER = 5;

function fullScale(bars: readonly Bar[], breaks: boolean): number {
  const [longest = 0, next = 0] = bars.map(({ value }) => value ?? 0).sort((a, b) => b - a);
  return Math.max(1, breaks && longest > OUTLIER * next ? 1.5 * next : longest);
}

interface BarChartProps {
  readonly title: string;
  readonly bars: readonly Bar[];
  /** Whether an outlier is drawn as a broken bar. */
  readonly breaks?: boolean;
}

export function BarChart({ title, bars, breaks = false }: BarChartProps): ReactNode {
  const scale = fullScale(bars, breaks);
  return (
    <figure className="panel maze-chart" aria-label={title}>
      <figcaption className="label">{title}</figcaption>
      {bars.map(({ label, value, tone }) => (
        <div key={label} className="maze-bar" data-tone={tone} data-broken={(value ?? 0) > scale || undefined}>
          <span>{label}</span>
          <div style={value === null ? { visibility: 'hidden' } : { width: `${100 * Math.min(1, value / scale)}%` }} />
          <span>{value === null ? '—' : formatNumber(Math.round(value))}</span>
        </div>
      ))}
    </figure>
  );
}
