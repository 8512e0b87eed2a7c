import type { ReactNode } from 'react';
import sheetUrl from '../../../assets/art/so_long/sheet.png';
import { mapSetup } from '../../../games/so_long/definition';
import { routesOf } from '../../../games/so_long/tools/routes';
import { frameCorner } from '../../../games/so_long/view/sheet';
import { t } from '../../../games/text/translate';
import { Picture } from '../../components/picture';
import { MapPicture } from './map-picture';

const ROWS = ['111111111', '1P00C0001', '101101101', '1000C10E1', '111111111'];
const ROUTE = routesOf(mapSetup(ROWS.join('\n'))).legs('DDRRRUURRRDD');
const LEGEND = [
  ['hero', 'hero-idle/down/0'],
  ['gem', 'forest/gem/0'],
  ['door', 'forest/door/0'],
  ['hatch', 'forest/hatch/0'],
] as const;

export function Help(): ReactNode {
  return (
    <>
      <h2>{t('so_long.help.title')}</h2>
      <p>{t('so_long.help.goal')}</p>
      <MapPicture className="lesson" label={t('so_long.help.picture')} rows={ROWS} route={ROUTE} />
      <ul className="so-long-legend">
        {LEGEND.map(([thing, frame]) => {
          const [x, y] = frameCorner(frame);
          return (
            <li key={thing}>
              <Picture className="pixel-art" src={sheetUrl} alt="" style={{ objectPosition: `${-x}px ${-y}px` }} />
              {t(`so_long.help.${thing}`)}
            </li>
          );
        })}
      </ul>
      <p>{t('so_long.help.medals')}</p>
      <p className="muted">{t('so_long.help.maps')}</p>
    </>
  );
}
