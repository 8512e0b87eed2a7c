import { type ReactNode, useEffect } from 'react';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import type { Launch } from '../../../play/mode/launch';
import { entryLaunch, entryOf } from '../shared/launch';

/** While a result is on show: its map as it is now, if that has been edited since the run began. */
let edited: LibraryMap | undefined;

export function againAsEdited(launch: Launch): Launch {
  return edited ? entryLaunch(edited) : launch;
}

export function EditedNote({ level }: { readonly level: string | null }): ReactNode {
  const id = entryOf(level);
  const map = useData('maps.one', { id: id ?? '' }, { enabled: id !== undefined }).data;
  const current = map && map.rows.join('\n') !== level ? map : undefined;
  useEffect(() => {
    edited = current;
    return () => (edited = undefined);
  }, [current]);
  return current && <output className="badge">{t('so_long.library.edited')}</output>;
}
