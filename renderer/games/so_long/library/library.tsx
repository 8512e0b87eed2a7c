import { FileUp, FolderUp, ListChecks, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { EmptyState } from '../../../ui/controls/empty-state';
import { TextField } from '../../../ui/controls/fields';
import { Screen } from '../../../ui/screen/screen';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { importFolder, importMaps, useImports } from './importing';
import { openVerdicts } from '../verdicts/view';
import './library.css';
import { ShelfList } from './shelf-list';
import { useLibraryView } from './view';

const LONGEST_SEARCH = 200;

function Shelves({ search }: { readonly search: string }): ReactNode {
  const shelves = useData('maps.shelves', { search }, { paged: true });
  if (!shelves.data) return <DataStatus of={[shelves]} />;
  if (shelves.data.length > 0) return <ShelfList shelves={shelves.data} />;
  return (
    <EmptyState icon={SearchX} title={t('so_long.library.noMaps.title')} hint={t('so_long.library.noMaps.hint')} />
  );
}

export default function Library(): ReactNode {
  const search = useLibraryView((view) => view.search);
  const isImporting = useImports() > 0;
  const find = (text: string): void => useLibraryView.setState({ search: text.slice(0, LONGEST_SEARCH), scrollTop: 0 });
  return (
    <Screen title={t('so_long.menu.imported')} game="so_long" className="map-library">
      <div className="library-tools">
        <TextField
          label={t('so_long.library.search')}
          placeholder={t('so_long.library.search')}
          value={search}
          onChange={find}
        />
        <Button icon={FileUp} onClick={() => void importMaps()}>
          {t('so_long.menu.import')}
        </Button>
        <Button icon={FolderUp} onClick={() => void importFolder()}>
          {t('so_long.library.importFolder')}
        </Button>
        <IconButton
          tone="plain"
          icon={ListChecks}
          label={t('so_long.library.verdicts')}
          onClick={() => openVerdicts()}
        />
      </div>
      {/* The list would draw every map that an import pushes through it. */}
      {isImporting ? (
        <output className="empty-state">{t('so_long.library.importing')}</output>
      ) : (
        <Shelves search={search} />
      )}
    </Screen>
  );
}
