import type { ReactNode } from 'react';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';

export const NO_FIGURE = '–';

export function formatRounded(value: number, decimals: number): string {
  return formatNumber(Number(value.toFixed(decimals)));
}

export function formatSeconds(seconds: number | null): string {
  return seconds === null ? NO_FIGURE : t('maze.lab.par.seconds', { seconds: formatRounded(seconds, 2) });
}

export function formatOverPar(times: number | null): string {
  return times === null ? NO_FIGURE : `${formatRounded(times, 2)}×`;
}

/** A bar that is full at par, and half full at twice par. */
export function ParBar({ times }: { readonly times: number | null }): ReactNode {
  return (
    <span className="lab-par-bar" aria-hidden>
      <span style={{ width: times ? `${Math.min(100, 100 / times)}%` : 0 }} />
    </span>
  );
}
