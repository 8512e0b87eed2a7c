import { ChevronDown, ChevronUp, Folder, FolderX, ListChecks, RefreshCw, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LibraryFolder, Shelf } from '../../../../electron/games/so_long/shared/channels';
import { formatNumber } from '../../../../games/text/format';
import { t } from '../../../../games/text/translate';
import { IconButton } from '../../../ui/controls/button';
import { ConfirmDialog } from '../../../ui/controls/dialog';
import { ask } from '../../../platform/ipc';
import { reloadFolder } from './importing';
import { ProjectButton } from '../shared/open-project';
import { openVerdicts } from '../verdicts/view';
import { SHOWN_AT_FIRST } from './rows';
import { useLibraryView } from './view';

function FoldButton({ id, total }: { readonly id: string; readonly total: number }): ReactNode {
  const unfolded = useLibraryView((view) => view.unfolded);
  return (
    <IconButton
      tone="plain"
      icon={unfolded[id] ? ChevronUp : ChevronDown}
      label={
        unfolded[id] ? t('so_long.library.showFewer') : t('so_long.library.showAll', { number: formatNumber(total) })
      }
      onClick={() => useLibraryView.setState({ unfolded: { ...unfolded, [id]: !unfolded[id] } })}
    />
  );
}

function FolderTools({ folder, shelf }: { readonly folder: LibraryFolder; readonly shelf: Shelf }): ReactNode {
  const isSearched = useLibraryView((view) => view.search !== '');
  const [asksRemoval, setAsksRemoval] = useState(false);
  const { id, name, path } = folder;
  return (
    <div className="folder-tools">
      {shelf.total > SHOWN_AT_FIRST && !isSearched && <FoldButton id={id} total={shelf.total} />}
      <ProjectButton hasText id={id} name={name} />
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

export function ShelfHeading({ shelf }: { readonly shelf: Shelf }): ReactNode {
  const { folder, won, total } = shelf;
  return (
    <div className="shelf-heading">
      {folder && (folder.isMissing ? <FolderX aria-hidden size={22} /> : <Folder aria-hidden size={22} />)}
      <h2>{folder ? <bdi title={folder.path ?? folder.name}>{folder.name}</bdi> : t('so_long.library.loose')}</h2>
      {folder?.isMissing ? (
        <span className="map-warning">{t('so_long.library.missing')}</span>
      ) : (
        <span className="muted">
          {t('so_long.menu.progress', { won: formatNumber(won), total: formatNumber(total) })}
          {folder &&
            folder.refused > 0 &&
            ` · ${t('so_long.library.refused', { number: formatNumber(folder.refused) })}`}
        </span>
      )}
      {folder ? (
        <FolderTools folder={folder} shelf={shelf} />
      ) : (
        <span className="muted shelf-hint">{t('so_long.library.importHint')}</span>
      )}
    </div>
  );
}
