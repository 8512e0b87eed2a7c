import { Lightbulb, Pencil, PencilRuler, Play, RefreshCw, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactNode, useId, useMemo, useState } from 'react';
import type { LibraryMap } from '../../../electron/games/so_long/channels';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { IconButton } from '../../components/button';
import { ConfirmDialog } from '../../components/dialog';
import { PromptDialog } from '../../components/prompt-dialog';
import { ask } from '../../data/ipc';
import { openEditor } from './editor/open';
import { reloadMap } from './importing';
import { playMap } from './launch';
import { LegendButton } from './legend-dialog';
import { MapPicture } from './map-picture';
import { mapTitle, worldOf } from './map-title';
import { MedalIcon } from './medal';
import { useSkin } from './skins/bitmaps';
import { SkinButton } from './skins/skin-dialog';

function MapTools({ map }: { readonly map: LibraryMap }): ReactNode {
  const [asking, setAsking] = useState<'rename' | 'remove' | null>(null);
  const { name, source, runCount } = map;
  const dialog = { game: 'so_long', onClose: () => setAsking(null) } as const;
  return (
    <div className="map-tools">
      <bdi className="muted" title={source ?? undefined}>
        {source?.split(/[/\\]/).at(-1)}
      </bdi>
      {map.hasLetters && map.folderId === null && <LegendButton iconOnly id={map.id} name={name} />}
      {map.folderId === null && <SkinButton owner={map.id} name={name} />}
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

function DressedThumbnail({ map }: { readonly map: LibraryMap }): ReactNode {
  return <MapPicture className="thumbnail" rows={map.rows} skin={useSkin(map.folderId ?? map.id)} />;
}

export function MapCard({ map, isNext }: { readonly map: LibraryMap; readonly isNext: boolean }): ReactNode {
  const { rows, best, par, medal, origin } = map;
  const name = origin === 'bundled' ? mapTitle(map.title) : map.name;
  const directory = map.folderId === null ? '' : name.slice(0, name.lastIndexOf('/') + 1);
  // Saving over an imported file's entry would be undone by its next Reload.
  const isOwnWork = origin === 'imported' && map.source === null;
  const gems = useMemo(() => rows.reduce((count, row) => count + row.split('C').length - 1, 0), [rows]);
  const size = { width: rows[0]!.length, height: rows.length, count: gems, number: formatNumber(gems) };
  const warnings = [
    ...(map.unwinnable ? [t('so_long.par.unwinnable')] : []),
    ...(map.trouble ? [t(`so_long.library.troubles.${map.trouble}`)] : []),
  ];
  const factsId = useId();
  return (
    <li className="map-card">
      <button
        type="button"
        className="map-play"
        data-focus-id={`map ${map.id}`}
        data-autofocus={isNext || undefined}
        aria-label={t('so_long.menu.play', { name })}
        title={name}
        aria-describedby={factsId}
        onClick={() => playMap(map)}
      >
        {origin === 'bundled' ? (
          <MapPicture className="thumbnail" rows={rows} world={worldOf(map.title)} />
        ) : (
          <DressedThumbnail map={map} />
        )}
        <span className="map-name">
          {directory && <bdi className="muted map-directory">{directory}</bdi>}
          <bdi>{name.slice(directory.length)}</bdi>
        </span>
      </button>
      <span className="map-facts muted" id={factsId}>
        <span>
          {t('so_long.menu.size', size)}
          <br />
          {par &&
            t(par.moves === par.lowerBound ? 'so_long.par.proven' : 'so_long.par.unproven', {
              moves: formatNumber(par.moves),
            })}
        </span>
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
      {warnings.map((warning) => (
        <p key={warning} className="map-warning">
          <TriangleAlert aria-hidden size={16} /> {warning}
        </p>
      ))}
      <span className="map-edit">
        <IconButton
          tone="plain"
          icon={PencilRuler}
          label={t(isOwnWork ? 'so_long.menu.edit' : 'so_long.menu.editCopy', { name })}
          onClick={() => openEditor({ name, rows, ...(isOwnWork && { mapId: map.id }) })}
        />
      </span>
      {origin === 'imported' && <MapTools map={map} />}
    </li>
  );
}
