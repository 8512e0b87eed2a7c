import type { ReactNode } from 'react';
import type { LevelScore } from '../../../electron/contract/replies';
import type { RevisionId } from '../../../games/core/game';
import { formatScore, formatTieBreak } from '../../../games/core/formatting/score-text';
import { t } from '../../../games/text/translate';
import { useArcade } from '../../platform/data/arcade';
import './friends.css';
import { scoresToShow } from './shown-scores';

interface LevelScoresProps {
  readonly ruleSet: RevisionId;
  /** The best first. */
  readonly scores: readonly LevelScore[];
  /** Runs that are shown whatever their rank. The first is highlighted. */
  readonly ids: readonly string[];
}

/** The runs on one level, side by side. */
export function LevelScores({ ruleSet, scores, ids }: LevelScoresProps): ReactNode {
  const own = useArcade(({ player }) => player);
  const shown = scoresToShow(scores, ids, own);
  return (
    <ol className="level-scores" aria-label={t('friends.levelScores')}>
      {shown.map(({ id, player, kind, score, rank, place }) => {
        const tieBreak = formatTieBreak(ruleSet, { score, rank }, shown);
        return (
          <li key={id} aria-current={id === ids[0] || undefined}>
            <span className="level-score-place" data-place={place}>
              {place ?? '?'}
            </span>
            <bdi title={player}>{player}</bdi>
            <span className="level-score-value">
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
