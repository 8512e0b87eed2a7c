import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { LibraryMap } from '../../../electron/ipc/replies';
import { t } from '../../../texts/translate';
import { Button } from '../../components/button';
import { Screen } from '../../components/screen';
import { useReply } from '../../state/use-reply';
import { Intro } from './intro';
import { importMaps } from './library';
import { MapCard } from './map-card';
import './so-long.css';

let introSeen = false;

function Shelf({ title, maps }: { readonly title: string; readonly maps: readonly LibraryMap[] }): ReactNode {
  return (
    <section className="stack">
      <h2>{title}</h2>
      {maps.length === 0 ? (
        <p className="map-invitation muted">
          <FileUp aria-hidden size={28} /> {t('so_long.menu.importHint')}
        </p>
      ) : (
        <ul className="map-shelf">
          {maps.map((map) => (
            <MapCard key={map.id} map={map} />
          ))}
        </ul>
      )}
    </section>
  );
}

function MapList({ maps }: { readonly maps: readonly LibraryMap[] | undefined }): ReactNode {
  const importButton = (
    <Button icon={FileUp} onClick={() => void importMaps()}>
      {t('so_long.menu.import')}
    </Button>
  );
  return (
    <Screen title={t('games.so_long.name')} game="so_long" actions={importButton}>
      {maps &&
        (['bundled', 'imported'] as const).map((origin) => (
          <Shelf key={origin} title={t(`so_long.menu.${origin}`)} maps={maps.filter((map) => map.origin === origin)} />
        ))}
    </Screen>
  );
}

export default function Menu(): ReactNode {
  const [showsIntro, setShowsIntro] = useState(!introSeen);
  const maps = useReply('maps.list');
  const endIntro = (): void => {
    introSeen = true;
    setShowsIntro(false);
  };
  return showsIntro ? <Intro onDone={endIntro} /> : <MapList maps={maps} />;
}
