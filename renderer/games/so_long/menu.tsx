import type { UseQueryResult } from '@tanstack/react-query';
import { Dices, FileUp, PencilRuler } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LibraryMap } from '../../../electron/games/so_long/channels';
import { campaignMapOf } from '../../../games/so_long/campaign';
import { WORLDS } from '../../../games/so_long/worlds';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { ProgressBar } from '../../components/fields';
import { Screen } from '../../components/screen';
import { useData } from '../../data/use-data';
import { DataStatus } from '../../messages/notices';
import { openEditor } from './editor/open';
import { importMaps } from './importing';
import { Intro } from './intro';
import { MapCard } from './map-card';
import { MedalTally } from './medal';
import { RandomDialog } from './random-dialog';
import './so-long.css';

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

function Shelves({ maps }: { readonly maps: readonly LibraryMap[] }): ReactNode {
  const campaign = maps.filter((map) => campaignMapOf(map.title));
  const others = maps.filter((map) => !campaign.includes(map));
  const next = campaign.find((map) => !map.won);
  const own = (
    <Shelf title={t('so_long.menu.imported')} maps={others}>
      <li className="map-invitation muted">
        <FileUp aria-hidden size={28} /> {t('so_long.menu.importHint')}
      </li>
    </Shelf>
  );
  // Someone who writes maps comes here for those, and should not have to scroll past the campaign.
  const ownFirst = others.some((map) => map.origin === 'imported');
  return (
    <>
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

function MapList({ maps }: { readonly maps: UseQueryResult<LibraryMap[]> }): ReactNode {
  const [asksRandom, setAsksRandom] = useState(false);
  const actions = (
    <>
      <Button icon={Dices} onClick={() => setAsksRandom(true)}>
        {t('so_long.random.title')}
      </Button>
      <Button icon={PencilRuler} onClick={() => openEditor()}>
        {t('so_long.menu.editor')}
      </Button>
      <Button icon={FileUp} onClick={() => void importMaps()}>
        {t('so_long.menu.import')}
      </Button>
    </>
  );
  return (
    <Screen title={t('so_long.name')} game="so_long" actions={actions}>
      <DataStatus of={[maps]} />
      {maps.data && <Shelves maps={maps.data} />}
      {asksRandom && <RandomDialog onClose={() => setAsksRandom(false)} />}
    </Screen>
  );
}

let introSeen = false;

export default function Menu(): ReactNode {
  const [showsIntro, setShowsIntro] = useState(!introSeen);
  const maps = useData('maps.list');
  const endIntro = (): void => {
    introSeen = true;
    setShowsIntro(false);
  };
  return showsIntro ? <Intro onDone={endIntro} /> : <MapList maps={maps} />;
}
