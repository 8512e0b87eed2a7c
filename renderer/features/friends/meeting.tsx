import type { ReactNode } from 'react';
import type { LevelScore } from '../../../electron/contract/replies';
import type { RevisionId } from '../../../games/core/game';
import { formatScore, formatTieBreak } from '../../../games/core/formatting/score-text';
import { t } from '../../../games/text/translate';
import { useArcade } from '../../platform/data/arcade';
import './friends.css';
import { placesToShow } from './places';

interface MeetingProps {
  readonly ruleSet: RevisionId;
  /** The best first. */
  readonly entrants: readonly LevelScore[];
  /** Runs that are shown whatever their rank. The first is highlighted. */
  readonly ids: readonly string[];
}

/** The runs on one level, side by side. */
export function Meeting({ ruleSet, entrants, ids }: MeetingProps): ReactNode {
  const own = useArcade(({ player }) => player);
  const shown = placesToShow(entrants, ids, own);
  return (
    <ol className="meeting" aria-label={t('friends.meeting')}>
      {shown.map(({ id, player, kind, score, rank, place }) => {
        const tieBreak = formatTieBreak(ruleSet, { score, rank }, shown);
        return (
          <li key={id} aria-current={id === ids[0] || undefined}>
            <span className="meeting-place" data-place={place}>
              {place ?? '?'}
            </span>
            <bdi title={player}>{player}</bdi>
            <span className="meeting-score">
              <strong>{formatScore(ruleSet, score)}</strong>
              {tieBreak && <small>{tieBreak}</small>}
              {kind !== 'player' && <small>{t(`friends.${kind}`)}</small>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
