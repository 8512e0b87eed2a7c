import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RevisionId } from '../../games/core/game';
import { formatNumber } from '../../games/text/format';
import { t } from '../../games/text/translate';
import { useData } from '../platform/data/use-data';
import { Choice } from '../ui/controls/fields';

/** The highest rank at which the current player has won in a revision, or 0. Undefined until it is known. */
export function useBestWin({ game, rulesVersion }: RevisionId): number | undefined {
  return useData('scores.bestWin', { game, rulesVersion }).data;
}

interface RankPickerProps {
  readonly rank: number;
  readonly topRank: number;
  readonly bestWin: number;
  readonly onChange: (rank: number) => void;
}

/** A win at one rank opens the next. */
export function RankPicker({ rank, topRank, bestWin, onChange }: RankPickerProps): ReactNode {
  const options = Array.from({ length: topRank }, (_, index) => {
    const [number, isDisabled] = [formatNumber(index + 1), index > bestWin];
    return {
      value: String(index + 1),
      isDisabled,
      label: isDisabled ? (
        <>
          <Lock aria-hidden size="1em" />
          <span className="visually-hidden">{t('play.lockedRank', { rank: number })}</span>
        </>
      ) : (
        number
      ),
    };
  });
  return (
    <Choice
      label={t('play.rank')}
      value={String(rank)}
      options={options}
      onChange={(value) => onChange(Number(value))}
    />
  );
}
