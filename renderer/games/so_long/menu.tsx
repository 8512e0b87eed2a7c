import type { UseQueryResult } from '@tanstack/react-query';
import { Dices, FileUp, FolderUp, ListChecks, PencilRuler } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LibraryFolder, LibraryMap } from '../../../electron/games/so_long/channels';
import { campaignMapOf } from '../../../games/so_long/campaign';
import { WORLDS } from '../../../games/so_long/worlds';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { ProgressBar } from '../../components/fields';
import { Screen } from '../../components/screen';
import { useData } from '../../data/use-data';
import { DataStatus } from '../../messages/notices';
import { openEditor } from './editor/open';
import { FolderShelf } from './folder-shelf';
import { importFolder, importMaps, useImports } from './importing';
import { Intro } from './intro';
import { MapCard } from './map-card';
import { MedalTally } from './medal';
import { BonusDailyButton, RandomDialog } from './random-dialog';
import './so-long.css';
import { openVerdicts } from './verdicts/view';

interface ShelfProps {
  readonly title: string;
  readonly note?: string;
  readonly maps: readonly LibraryMap[];
  /** The map that has the focus at first. */
  readonly next?: LibraryMap;
  readonly children?: ReactNode;
}

function Shelf({ title, note, maps, next, children }: ShelfProps): ReactNode {
  return (
    <section className="stack">
      <div className="row">
        <h2>{title}</h2>
        {note && <span className="muted">{note}</span>}
      </div>
      <ul className="map-shelf">
        {maps.map((map) => (
          <MapCard key={map.id} map={map} isNext={map === next} />
        ))}
        {children}
      </ul>
    </section>
  );
}

function describeProgress(maps: readonly LibraryMap[]): string {
  return t('so_long.menu.progress', { won: maps.filter((map) => map.won).length, total: maps.length });
}

function LibraryTools(): ReactNode {
  const isImporting = useImports() > 0;
  return (
    <div className="row">
      <Button icon={FileUp} onClick={() => void importMaps()}>
        {t('so_long.menu.import')}
      </Button>
      <Button icon={FolderUp} onClick={() => void importFolder()}>
        {t('so_long.library.importFolder')}
      </Button>
      <Button icon={ListChecks} onClick={() => openVerdicts()}>
        {t('so_long.library.verdicts')}
      </Button>
      <BonusDailyButton />
      <output className="muted">{isImporting && t('so_long.library.importing')}</output>
    </div>
  );
}

interface ShelvesProps {
  readonly maps: readonly LibraryMap[];
  readonly folders: readonly LibraryFolder[];
}

function Shelves({ maps, folders }: ShelvesProps): ReactNode {
  const campaign = maps.filter((map) => campaignMapOf(map.title));
  const loose = maps.filter((map) => map.folderId === null && !campaign.includes(map));
  const next = campaign.find((map) => !map.won);
  // Someone who writes maps comes here for those, and should not have to scroll past the campaign.
  const ownFirst = folders.length > 0 || loose.some((map) => map.origin === 'imported');
  const own = (
    <>
      {folders.map((folder) => (
        <FolderShelf key={folder.id} folder={folder} maps={maps.filter((map) => map.folderId === folder.id)} />
      ))}
      <Shelf
        title={t('so_long.menu.imported')}
        maps={loose}
        next={ownFirst && folders.length === 0 ? loose[0] : undefined}
      >
        <li className="map-invitation muted">
          <FileUp aria-hidden size={28} /> {t('so_long.library.importHint')}
        </li>
      </Shelf>
    </>
  );
  return (
    <>
      <LibraryTools />
      {ownFirst && own}
      <section className="panel campaign-progress">
        <h2>{t('so_long.menu.campaign')}</h2>
        <ProgressBar
          label={describeProgress(campaign)}
          share={campaign.filter((map) => map.won).length / campaign.length}
        />
        <span className="muted">{describeProgress(campaign)}</span>
        <MedalTally medals={campaign.map((map) => map.medal)} />
      </section>
      {WORLDS.map((world) => {
        const shelf = campaign.filter((map) => campaignMapOf(map.title)?.world === world);
        const heading = { title: t(`so_long.campaign.worlds.${world}`), note: describeProgress(shelf) };
        return <Shelf key={world} {...heading} maps={shelf} next={ownFirst ? undefined : next} />;
      })}
      {!ownFirst && own}
    </>
  );
}

interface MapListProps {
  readonly maps: UseQueryResult<LibraryMap[]>;
  readonly folders: UseQueryResult<LibraryFolder[]>;
}

function MapList({ maps, folders }: MapListProps): ReactNode {
  const [asksRandom, setAsksRandom] = useState(false);
  const actions = (
    <>
      <Button icon={Dices} onClick={() => setAsksRandom(true)}>
        {t('so_long.random.title')}
      </Button>
      <Button icon={PencilRuler} onClick={() => openEditor()}>
        {t('so_long.menu.editor')}
      </Button>
    </>
  );
  return (
    <Screen title={t('so_long.name')} game="so_long" actions={actions}>
      <DataStatus of={[maps, folders]} />
      {maps.data && folders.data && <Shelves maps={maps.data} folders={folders.data} />}
      {asksRandom && <RandomDialog onClose={() => setAsksRandom(false)} />}
    </Screen>
  );
}

let introSeen = false;

export default function Menu(): ReactNode {
  const [showsIntro, setShowsIntro] = useState(!introSeen);
  const maps = useData('maps.list');
  const folders = useData('maps.folders');
  const endIntro = (): void => {
    introSeen = true;
    setShowsIntro(false);
  };
  return showsIntro ? <Intro onDone={endIntro} /> : <MapList maps={maps} folders={folders} />;
}
