import { FolderOpen, ListChecks, Play, Undo2, WandSparkles } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Project } from '../../../../electron/games/so_long/shared/channels';
import type { Legend } from '../../../../games/so_long/ber/legend';
import { t } from '../../../../games/text/translate';
import { useData } from '../../../platform/data/use-data';
import { ask } from '../../../platform/ipc';
import { showToast } from '../../../platform/navigation/toasts';
import { DataStatus } from '../../../play/saving/notices';
import { Button, IconButton } from '../../../ui/controls/button';
import { Pager } from '../../../ui/controls/pager';
import { Screen } from '../../../ui/screen/screen';
import { playMap } from '../shared/launch';
import { MapPicture } from '../shared/map-picture';
import { useProjectView } from '../shared/open-project';
import { useSkin } from '../skins/bitmaps';
import { openVerdicts } from '../verdicts/view';
import { Parts } from './parts';
import './project.css';
import { WinNote } from './win-note';

async function addPictures(owner: string): Promise<void> {
  const search = await ask('skins.addPictures', { owner });
  if (search?.found === 0) showToast(t('so_long.skins.noneFound'), 'error');
  if (search?.overflowed) showToast(t('so_long.skins.tooMany', { number: search.found }), 'error');
}

function Overview({ id, project }: { readonly id: string; readonly project: Project }): ReactNode {
  // The order stays as it was found, or a change of legend would turn the page.
  const [ranks] = useState(() => new Map(project.maps.map((entry, rank) => [entry.id, rank])));
  const maps = project.maps.toSorted(
    (one, other) => (ranks.get(one.id) ?? ranks.size) - (ranks.get(other.id) ?? ranks.size),
  );
  const wantedId = useProjectView((view) => view.mapId);
  const shown = maps.find((entry) => entry.id === wantedId) ?? maps[0]!;
  useEffect(() => useProjectView.setState({ mapId: shown.id }), [shown.id]);
  const { data: map } = useData('maps.one', { id: shown.id }, { paged: true });
  const stored = useData('skins.get', { owner: id }, { large: true });
  const skin = useSkin(id);
  const [changes, setChanges] = useState(0);
  const follow = (change: Promise<void>): void => {
    setChanges((count) => count + 1);
    void change.finally(() => setChanges((count) => count - 1));
  };
  const setLegend = (legend: Legend): void => follow(ask('maps.setLegend', { id, legend }));
  const reset = (guess: boolean): void => follow(ask('skins.reset', { owner: id, guess }));
  const play = async (): Promise<void> => {
    const current = await ask('maps.one', { id: shown.id });
    if (current) playMap(current);
  };
  return (
    <>
      <section className="panel project-map">
        <div className="row">
          <bdi title={shown.name}>{shown.name}</bdi>
          <Pager
            page={maps.indexOf(shown)}
            pages={maps.length}
            previous={t('so_long.library.legend.previous')}
            next={t('so_long.library.legend.next')}
            onTurn={(page) => useProjectView.setState({ mapId: maps[page]!.id })}
          />
        </div>
        {map ? (
          <MapPicture
            className=""
            label={t('so_long.import.picture', { name: map.name })}
            rows={map.rows}
            skin={skin}
          />
        ) : (
          <span className="map-picture" />
        )}
        <div className="row project-note">
          {changes > 0 && <output className="muted">{t('so_long.library.legend.saving')}</output>}
          {changes === 0 && map && <WinNote map={map} onLegend={setLegend} />}
          {map === null && <output className="field-error">{t('so_long.library.damaged')}</output>}
        </div>
      </section>
      <div className="project-side">
        <DataStatus of={[stored]} />
        {stored.data && (
          <Parts
            owner={id}
            letters={project.letters.filter(({ letter, isDoubtful }) => !isDoubtful || shown.letters.includes(letter))}
            rows={map?.rows ?? []}
            stored={stored.data}
            skin={skin ?? {}}
            onLegend={setLegend}
          />
        )}
        <div className="row">
          <Button icon={FolderOpen} onClick={() => void addPictures(id)}>
            {t('so_long.skins.add')}
          </Button>
          <IconButton tone="plain" icon={WandSparkles} label={t('so_long.skins.guess')} onClick={() => reset(true)} />
          <IconButton tone="plain" icon={Undo2} label={t('so_long.skins.clear')} onClick={() => reset(false)} />
        </div>
        <Button data-autofocus tone="primary" icon={Play} onClick={() => void play()}>
          {t('so_long.import.play')}
        </Button>
      </div>
    </>
  );
}

/** A folder or a loose map in its own art, with each part and letter to change. */
export default function ProjectScreen(): ReactNode {
  const id = useProjectView((view) => view.id);
  const project = useData('maps.project', { id });
  const verdicts = project.data?.hasVerdicts && (
    <Button icon={ListChecks} onClick={() => openVerdicts({ scope: id })}>
      {t('so_long.library.verdicts')}
    </Button>
  );
  return (
    <Screen title={project.data?.name ?? ''} game="so_long" className="project" actions={verdicts}>
      <DataStatus of={[project]} />
      {project.data?.maps.length === 0 && <p className="muted">{t('so_long.skins.noMaps')}</p>}
      {project.data && project.data.maps.length > 0 && <Overview key={id} id={id} project={project.data} />}
    </Screen>
  );
}
