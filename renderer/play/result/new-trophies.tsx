import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { useData } from '../../platform/data/use-data';
import './new-trophies.css';
import { TrophyArt, trophyKey, trophyText } from './trophy-art';

/** More than these would crowd a result out of a small window, and show only their pictures. */
const MOST_NAMED = 2;

function EarnedBy({ id }: { readonly id: string }): ReactNode {
  const trophies = useData('trophies.earnedBy', { id }).data ?? [];
  if (trophies.length === 0) return null;
  return (
    <div className="new-trophies">
      <strong>{t('trophies.earned', { count: trophies.length })}</strong>
      <ul aria-label={t('trophies.title')}>
        {trophies.map((trophy, index) => (
          <li
            key={trophyKey(trophy)}
            title={`${trophyText(trophy, 'name')}. ${trophyText(trophy, 'task')}`}
            style={{ animationDelay: `${index * 150}ms` }}
          >
            <TrophyArt trophy={trophy} />
            <span className={trophies.length > MOST_NAMED ? 'visually-hidden' : undefined}>
              {trophyText(trophy, 'name')}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The trophies that a run has just earned, or nothing. A bot's side of a match has no run. */
export function NewTrophies({ runId }: { readonly runId: string | null }): ReactNode {
  return runId !== null && <EarnedBy id={runId} />;
}
