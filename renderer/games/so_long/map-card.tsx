import { Pencil, RefreshCw, Trash2, Trophy } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import type { LibraryMap } from '../../../electron/ipc/replies';
import { formatNumber, formatScore } from '../../../texts/format';
import { t } from '../../../texts/translate';
import { IconButton } from '../../components/button';
import { ConfirmDialog } from '../../components/dialog';
import { PromptDialog } from '../../components/prompt-dialog';
import { playMap, reloadMap, removeMap, renameMap } from './library';
import { MapPicture } from './map-picture';
import { mapTitle } from './map-title';

function MapTools({ map }: { readonly map: LibraryMap }): ReactNode {
  const [asking, setAsking] = useState<'rename' | 'remove' | null>(null);
  const { name, source, runCount } = map;
  const dialog = { game: 'so_long', onClose: () => setAsking(null) } as const;
  return (
    <div className="map-tools">
      <bdi className="muted" title={source ?? undefined}>
        {source?.split(/[/\\]/).at(-1)}
      </bdi>
      {source !== null && (
        <IconButton icon={RefreshCw} label={t('so_long.menu.reload', { name })} onClick={() => void reloadMap(map)} />
      )}
      <IconButton icon={Pencil} label={t('so_long.menu.rename', { name })} onClick={() => setAsking('rename')} />
      <IconButton icon={Trash2} label={t('so_long.menu.remove', { name })} onClick={() => setAsking('remove')} />
      {asking === 'rename' && (
        <PromptDialog
          {...dialog}
          title={t('so_long.menu.rename', { name })}
          label={t('so_long.menu.newName')}
          initial={name}
          onSubmit={(newName) => renameMap(map, newName)}
        />
      )}
      {asking === 'remove' && (
        <ConfirmDialog
          {...dialog}
          title={t('so_long.menu.removeTitle', { name })}
          confirmLabel={t('so_long.menu.removeConfirm')}
          onConfirm={() => void removeMap(map)}
        >
          {t('so_long.menu.removeWarning')} {runCount > 0 && t('so_long.menu.removeKeeps', { count: runCount })}
        </ConfirmDialog>
      )}
    </div>
  );
}

export function MapCard({ map }: { readonly map: LibraryMap }): ReactNode {
  const { rows, best, origin } = map;
  const name = origin === 'bundled' ? mapTitle(map.name) : map.name;
  const gems = useMemo(() => rows.reduce((count, row) => count + row.split('C').length - 1, 0), [rows]);
  const factsId = useId();
  return (
    <li className="map-card">
      <button
        type="button"
        className="map-play"
        data-focus-id={`map ${map.id}`}
        aria-label={t('so_long.menu.play', { name })}
        aria-describedby={factsId}
        onClick={() => playMap(map)}
      >
        <MapPicture className="thumbnail" rows={rows} />
        <bdi className="map-name" title={name}>
          {name}
        </bdi>
        <span className="map-facts muted" id={factsId}>
          <span>
            {t('so_long.menu.size', {
              width: rows[0]!.length,
              height: rows.length,
              count: gems,
              number: formatNumber(gems),
            })}
          </span>
          {best ? (
            <span className="badge">
              <Trophy aria-hidden size={13} /> {formatScore('so_long', best.score)}
            </span>
          ) : (
            <span>{t('so_long.menu.noBest')}</span>
          )}
        </span>
      </button>
      {origin === 'imported' && <MapTools map={map} />}
    </li>
  );
}
