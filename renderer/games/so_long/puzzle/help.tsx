import type { ReactNode } from 'react';
import { mapSetup } from '../../../../games/so_long/puzzle/rules/revisions';
import { PIECE_NAMES } from '../../../../games/so_long/shared/pieces';
import { routesOf } from '../../../../games/so_long/puzzle/solver/routes';
import { t } from '../../../../games/text/translate';
import { MapPicture } from '../shared/map-picture';
import { PiecePicture } from '../shared/piece-picture';
import './play.css';

const ROWS = ['111111111', '1P00C0001', '101101101', '1000C10E1', '111111111'];
const ROUTE = routesOf(mapSetup(ROWS.join('\n'))).legs('DDRRRUURRRDD');
const LEGEND = [
  ['hero', 'hero'],
  ['gem', 'gem'],
  ['door', 'exit'],
  ['hatch', 'hatch'],
] as const;
const SIGNS = ['threat', 'wait'] as const;

export function Help(): ReactNode {
  return (
    <>
      <h2>{t('so_long.help.title')}</h2>
      <p>{t('so_long.help.goal')}</p>
      <MapPicture className="example" label={t('so_long.help.picture')} rows={ROWS} route={ROUTE} />
      <ul className="so-long-legend">
        {LEGEND.map(([thing, part]) => (
          <li key={thing}>
            <PiecePicture size={64} part={part} />
            {t(`so_long.help.${thing}`)}
          </li>
        ))}
      </ul>
      <p>{t('so_long.help.medals')}</p>
      <h2>{t('so_long.help.pieces.title')}</h2>
      <p>{t('so_long.help.pieces.turns')}</p>
      <ul className="so-long-legend">
        {PIECE_NAMES.map((piece) => (
          <li key={piece}>
            <PiecePicture size={64} part={piece} />
            <span>
              <strong>{t(`so_long.pieces.${piece}`)}.</strong> {t(`so_long.help.pieces.${piece}`)}
            </span>
          </li>
        ))}
        {SIGNS.map((sign) => (
          <li key={sign}>
            <PiecePicture size={64} part={sign} />
            {t(`so_long.help.pieces.${sign}`)}
          </li>
        ))}
      </ul>
      <p className="muted">{t('so_long.help.maps')}</p>
    </>
  );
}
