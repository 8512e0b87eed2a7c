import { ChevronDown, ChevronUp, Folder, ListChecks, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import type { LibraryFolder, LibraryMap } from '../../../electron/games/so_long/channels';
import { formatNumber } from '../../../games/text/format';
import { t } from '../../../games/text/translate';
import { Button, IconButton } from '../../components/button';
import { ConfirmDialog } from '../../components/dialog';
import { ask } from '../../data/ipc';
import { reloadFolder } from './importing';
import { LegendButton } from './legend-dialog';
import { MapCard } from './map-card';
import { SkinButton } from './skins/skin-dialog';
import { openVerdicts } from './verdicts/view';

const SHOWN_AT_FIRST = 12;
const BY_NAME = new Intl.Collator('en', { numeric: true });

/** The folders that show all their maps, which they go on doing after one is played. */
const useUnfolded = create<Readonly<Record<string, boolean>>>(() => ({}));

interface FolderProps {
  readonly folder: LibraryFolder;
  readonly maps: readonly LibraryMap[];
}

function FolderTools({ folder, maps }: FolderProps): ReactNode {
  const [asksRemoval, setAsksRemoval] = useState(false);
  const { id, name, path } = folder;
  return (
    <div className="folder-tools">
      {maps.some((map) => map.hasLetters) && <LegendButton id={id} name={name} />}
      <SkinButton owner={id} name={name} />
      {path !== null && (
        <>
          <IconButton
            icon={ListChecks}
            label={t('so_long.library.verdictsOn', { name })}
            onClick={() => openVerdicts({ scope: id })}
          />
          <IconButton
            icon={RefreshCw}
            label={t('so_long.library.reloadFolder', { name })}
            onClick={() => void reloadFolder(folder)}
          />
        </>
      )}
      <IconButton
        icon={Trash2}
        label={t('so_long.library.removeFolder', { name })}
        onClick={() => setAsksRemoval(true)}
      />
      {asksRemoval && (
        <ConfirmDialog
          game="so_long"
          title={t('so_long.menu.removeTitle', { name })}
          confirmLabel={t('so_long.menu.removeConfirm')}
          onConfirm={() => void ask('maps.removeFolder', { id })}
          onClose={() => setAsksRemoval(false)}
        >
          {t('so_long.library.removeWarning')}
        </ConfirmDialog>
      )}
    </div>
  );
}

export function FolderShelf({ folder, maps }: FolderProps): ReactNode {
  const { id, name, path, refused } = folder;
  const isUnfolded = useUnfolded((unfolded) => unfolded[id] ?? false);
  const sorted = maps.toSorted((one, other) => BY_NAME.compare(one.name, other.name));
  return (
    <section className="stack map-folder">
      <div className="folder-heading">
        <Folder aria-hidden size={22} />
        <h2>
          <bdi title={path ?? name}>{name}</bdi>
        </h2>
        <span className="muted">
          {t('so_long.menu.progress', { won: maps.filter((map) => map.won).length, total: maps.length })}
          {refused > 0 && ` · ${t('so_long.library.refused', { number: formatNumber(refused) })}`}
        </span>
        <FolderTools folder={folder} maps={maps} />
      </div>
      {maps.length > 0 && (
        <ul className="map-shelf">
          {sorted.slice(0, isUnfolded ? undefined : SHOWN_AT_FIRST).map((map) => (
            <MapCard key={map.id} map={map} isNext={false} />
          ))}
        </ul>
      )}
      {maps.length > SHOWN_AT_FIRST && (
        <Button icon={isUnfolded ? ChevronUp : ChevronDown} onClick={() => useUnfolded.setState({ [id]: !isUnfolded })}>
          {isUnfolded
            ? t('so_long.library.showFewer')
            : t('so_long.library.showAll', { number: formatNumber(maps.length) })}
        </Button>
      )}
    </section>
  );
}
