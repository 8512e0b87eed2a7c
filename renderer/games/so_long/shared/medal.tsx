import type { ReactNode } from 'react';
import medalsUrl from '../../../../assets/art/so_long/medals.png';
import { type Medal, MEDALS } from '../../../../games/so_long/shared/medal';
import { t } from '../../../../games/text/translate';
import { Picture } from '../../../ui/controls/picture';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';

/** `size` should be a multiple of the art's 16 pixels. */
export function MedalIcon({ medal, size = 32 }: { readonly medal: Medal; readonly size?: number }): ReactNode {
  return (
    <Picture
      className="pixel-art"
      src={medalsUrl}
      alt={t(`so_long.medals.${medal}`)}
      width={size}
      height={size}
      style={{ objectFit: 'cover', objectPosition: `${(100 * MEDALS.indexOf(medal)) / (MEDALS.length - 1)}% 0` }}
    />
  );
}

export function MedalTally({ medals }: { readonly medals: readonly (Medal | null)[] }): ReactNode {
  return (
    <ul className="row">
      {MEDALS.map((medal) => (
        <li key={medal} className="row" style={{ gap: '0.25rem', font: '700 1.375rem var(--font-pixel)' }}>
          <MedalIcon medal={medal} /> {medals.filter((earned) => earned === medal).length}
        </li>
      ))}
    </ul>
  );
}

export default function PlayersMedals(): ReactNode {
  const medals = useData('maps.medals');
  return medals.data ? <MedalTally medals={medals.data} /> : <DataStatus of={[medals]} />;
}
