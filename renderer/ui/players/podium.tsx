import type { ReactNode } from 'react';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { inColour, EmblemPicture, useAppearance } from './emblem';
import './podium.css';

const PLACES = [1, 2, 3];

export interface PodiumStep {
  /** From 1. Two may share one. */
  readonly place: number;
  readonly name: string;
  readonly score: string;
}

function Step({ place, name, score }: PodiumStep): ReactNode {
  const look = useAppearance(name);
  return (
    <li data-place={place} style={inColour(look)}>
      <span className="podium-winner">
        <EmblemPicture look={look} />
      </span>
      <bdi className="podium-name" title={name}>
        {name}
      </bdi>
      <span className="podium-block">
        <strong>{formatNumber(place)}</strong>
        {score}
      </span>
    </li>
  );
}

interface PodiumProps {
  readonly steps: readonly PodiumStep[];
  /** Also draws the empty steps. */
  readonly showsVacancies?: boolean;
}

/** The first three, best first. */
export function Podium({ steps, showsVacancies = false }: PodiumProps): ReactNode {
  const vacancies = showsVacancies ? PLACES.slice(steps.length) : [];
  return (
    <ol className="podium">
      {steps.slice(0, PLACES.length).map((step) => (
        <Step key={step.name} {...step} />
      ))}
      {vacancies.map((place) => (
        <li key={place} data-place={place} data-vacant>
          <span className="podium-block">
            <strong>{formatNumber(place)}</strong>
            {t('scores.vacant')}
          </span>
        </li>
      ))}
    </ol>
  );
}
