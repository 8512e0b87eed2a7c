import type { ReactNode } from 'react';
import { formatNumber } from '../../games/text/format';
import './podium.css';

export interface PodiumStep {
  /** From 1. Two may share one. */
  readonly place: number;
  readonly name: string;
  readonly score: string;
}

/** The first three, best first. */
export function Podium({ steps }: { readonly steps: readonly PodiumStep[] }): ReactNode {
  return (
    <ol className="podium">
      {steps.slice(0, 3).map(({ place, name, score }) => (
        <li key={name} data-place={place}>
          <bdi className="podium-name" title={name}>
            {name}
          </bdi>
          <span className="podium-block">
            <strong>{formatNumber(place)}</strong>
            {score}
          </span>
        </li>
      ))}
    </ol>
  );
}
