import { Pencil, PencilRuler, RefreshCw, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { LibraryMap, MapEntry } from '../../../../electron/games/so_long/shared/channels';
import { t } from '../../../../games/text/translate';
import { IconButton } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { PromptDialog } from '../../../ui/controls/prompt-dialog';
import { ask } from '../../../platform/ipc';
import { useData } from '../../../platform/data/use-data';
import { isOnPage } from '../../../platform/navigation/places';
import { openEditor } from '../editor/model/open';
import { reloadMap } from './importing';
import { playMap } from '../shared/launch';
import { MapFacts } from '../shared/map-facts';
import { MapPicture } from '../shared/map-picture';
import { useSkin } from '../skins/bitmaps';
import { ProjectButton } from '../shared/open-project';

function MapTools({ map }: { readonly map: LibraryMap }): ReactNode {
  const [asking, setAsking] = useState<'rename' | 'remove' | null>(null);
  const { name, source, runCount } = map;
  const dialog = { game: 'so_long', onClose: () => setAsking(null) } as const;
  return (
    <div className="map-tools">
      <bdi className="muted" title={source ?? undefined}>
        {source?.split(/[/\\]/).at(-1)}
      </bdi>
      {map.folderId === null && <ProjectButton id={map.id} name={name} />}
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
          onSubmit={(newName) => ask('maps.rename', { id: map.id, name: newName })}
        />
      )}
      {asking === 'remove' && (
        <ConfirmDialog
          {...dialog}
          title={t('so_long.menu.removeTitle', { name })}
          confirmLabel={t('so_long.menu.removeConfirm')}
          onConfirm={() => void ask('maps.remove', { id: map.id })}
        >
          {t('so_long.menu.removeWarning')} {runCount > 0 && t('so_long.menu.removeKeeps', { count: runCount })}
        </ConfirmDialog>
      )}
    </div>
  );
}

function Warning({ children }: { readonly children: string }): ReactNode {
  return (
    <p className="map-warning">
      <TriangleAlert aria-hidden size={16} /> {children}
    </p>
  );
}

function SkinnedThumbnail({ map }: { readonly map: LibraryMap }): ReactNode {
  return <MapPicture className="thumbnail" rows={map.rows} skin={useSkin(map.folderId ?? map.id)} />;
}

function MapDetails({ map, factsId }: { readonly map: LibraryMap; readonly factsId: string }): ReactNode {
  const { name, rows, origin } = map;
  // Saving over an imported file's entry would be undone by its next Reload.
  const isOwnWork = origin === 'imported' && map.source === null;
  return (
    <>
      <MapFacts id={factsId} map={map} />
      {map.unwinnable && <Warning>{t('so_long.par.unwinnable')}</Warning>}
      {map.error && <Warning>{t(`so_long.library.troubles.${map.error}`)}</Warning>}
      <span className="map-edit">
        <IconButton
          tone="plain"
          icon={PencilRuler}
          label={t(isOwnWork ? 'so_long.menu.edit' : 'so_long.menu.editCopy', { name })}
          onClick={() => openEditor({ name, rows, ...(isOwnWork && { mapId: map.id }) })}
        />
      </span>
      {origin === 'imported' && <MapTools map={map} />}
    </>
  );
}

/** A card can be pressed before its level has loaded. */
async function playEntry({ id }: MapEntry): Promise<void> {
  const map = await ask('maps.one', { id });
  if (map && isOnPage('so_long', 'library')) playMap(map);
}

interface MapCardProps {
  readonly entry: MapEntry;
  readonly isInFolder: boolean;
  readonly isScrolling: boolean;
}

export function MapCard({ entry, isInFolder, isScrolling }: MapCardProps): ReactNode {
  const { id, name } = entry;
  // A card fetches nothing while the list is scrolling.
  const [hasRested, setHasRested] = useState(!isScrolling);
  if (!hasRested && !isScrolling) setHasRested(true);
  const { data: map, isError } = useData('maps.one', { id }, { large: true, enabled: hasRested });
  const directory = isInFolder ? name.slice(0, name.lastIndexOf('/') + 1) : '';
  const factsId = useId();
  return (
    <li className="panel map-card">
      <button
        type="button"
        className="map-play"
        data-focus-id={`map ${id}`}
        aria-label={t('so_long.menu.play', { name })}
        title={name}
        aria-describedby={map ? factsId : undefined}
        onClick={() => void playEntry(entry)}
      >
        {map ? <SkinnedThumbnail map={map} /> : <span className="map-picture" />}
        <span className="map-name">
          {directory && <bdi className="muted map-directory">{directory}</bdi>}
          <bdi>{name.slice(directory.length)}</bdi>
        </span>
      </button>
      {map && <MapDetails map={map} factsId={factsId} />}
      {(map === null || isError) && <Warning>{t('so_long.library.damaged')}</Warning>}
    </li>
  );
}
