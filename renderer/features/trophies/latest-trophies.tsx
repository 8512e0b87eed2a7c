import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from '../../ui/controls/button';
import { useData } from '../../platform/data/use-data';
import { goTo } from '../../platform/navigation/places';
import { latestFirst, TrophyArt, trophyKey, trophyText } from '../../play/result/trophy-art';

const SHOWN = 4;

/** The player's latest trophies, and a button to see them all. */
export function LatestTrophies(): ReactNode {
  const trophies = useData('trophies.list').data ?? [];
  const earned = latestFirst(trophies);
  return (
    <div className="latest-trophies">
      <ul aria-label={t('trophies.title')}>
        {earned.slice(0, SHOWN).map((trophy) => (
          <li key={trophyKey(trophy)} title={trophyText(trophy, 'name')}>
            <TrophyArt trophy={trophy} />
            <span className="visually-hidden">{trophyText(trophy, 'name')}</span>
          </li>
        ))}
      </ul>
      <Button icon={Award} data-focus-id="trophies" onClick={() => goTo({ screen: 'trophies' })}>
        {t('trophies.title')}{' '}
        {trophies.length > 0 && t('trophies.count', { number: earned.length, total: trophies.length })}
      </Button>
    </div>
  );
}
