import { Lightbulb, Play } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { MedalIcon } from './medal';

/** A map's size and par, and how the player has done on it. */
export function MapFacts({ id, map }: { readonly id: string; readonly map: LibraryMap }): ReactNode {
  const { rows, best, par, medal } = map;
  const gems = useMemo(() => rows.reduce((count, row) => count + row.split('C').length - 1, 0), [rows]);
  const size = { width: rows[0]!.length, height: rows.length, count: gems, number: formatNumber(gems) };
  return (
    <span className="map-facts muted" id={id}>
      <span>{t('so_long.menu.size', size)}</span>{' '}
      <span>
        {par &&
          t(par.moves === par.lowerBound ? 'so_long.par.proven' : 'so_long.par.unproven', {
            moves: formatNumber(par.moves),
          })}
      </span>{' '}
      {map.isWaiting && (
        <span className="badge map-waiting">
          <Play aria-hidden size={12} /> {t('launcher.continue')}
        </span>
      )}
      {map.won && !best && (
        <span className="badge">
          <Lightbulb aria-hidden size={12} /> {t('so_long.menu.wonWithHint')}
        </span>
      )}
      {best && medal && (
        <span className="map-best">
          {t('units.moves', { count: best.score, number: formatNumber(best.score) })} <MedalIcon medal={medal} />
        </span>
      )}
    </span>
  );
}
