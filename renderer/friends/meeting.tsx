import type { ReactNode } from 'react';
import type { Entrant } from '../../electron/ipc/replies';
import type { RuleSetId } from '../../games/core/game';
import { compareRanks } from '../../games/core/match';
import { formatScore } from '../../games/text/format';
import { t } from '../../games/text/translate';
import './friends.css';

const MOST_SHOWN = 3;

interface MeetingProps {
  readonly ruleSet: RuleSetId;
  /** The best first. */
  readonly entrants: readonly Entrant[];
  /** These are shown however low they stand, and the first of them is marked. */
  readonly ids: readonly string[];
}

/** The runs on one level, side by side. */
export function Meeting({ ruleSet, entrants, ids }: MeetingProps): ReactNode {
  const named = entrants.filter(({ id }) => ids.includes(id));
  const others = entrants.filter((entrant) => !named.includes(entrant)).slice(0, MOST_SHOWN - named.length);
  const shown = entrants.filter((entrant) => named.includes(entrant) || others.includes(entrant));
  return (
    <ol className="meeting" aria-label={t('friends.meeting')}>
      {shown.map(({ id, player, kind, score, rank }) => {
        const place = 1 + entrants.findIndex((other) => compareRanks(other.rank, rank) === 0);
        return (
          <li key={id} aria-current={id === ids[0] || undefined}>
            <span className="meeting-place" data-place={place}>
              {place}
            </span>
            <bdi title={player}>{player}</bdi>
            <span className="meeting-score">
              <strong>{formatScore(ruleSet, score)}</strong>
              {kind !== 'player' && <small>{t(`friends.${kind}`)}</small>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
