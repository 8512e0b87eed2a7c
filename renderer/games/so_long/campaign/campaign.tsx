import { ChevronLeft, ChevronRight, PencilRuler, Play } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type Ref, useId, useRef } from 'react';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { WORLDS } from '../../../../games/so_long/shared/worlds';
import { t } from '../../../../games/text/translate';
import { Button, IconButton } from '../../../ui/controls/button';
import { Choice } from '../../../ui/controls/fields';
import { useArcade } from '../../../platform/data/arcade';
import { openEditor } from '../editor/model/open';
import { playMap } from '../shared/launch';
import { MapFacts } from '../shared/map-facts';
import { MapPicture } from '../shared/map-picture';
import { mapTitle, worldOf } from '../shared/map-title';
import { MedalTally } from '../shared/medal';
import { currentStop, chooseStop, useChosenStop } from './current-stop';
import { WorldMap } from './world-map';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface MapsProps {
  readonly maps: readonly LibraryMap[];
}

function countWins(maps: readonly LibraryMap[]): { won: number; total: number } {
  return { won: maps.filter((map) => map.won).length, total: maps.length };
}

export function CampaignProgress({ maps }: MapsProps): ReactNode {
  return (
    <div className="campaign-progress">
      <span className="muted">{t('so_long.menu.progress', countWins(maps))}</span>
      <MedalTally medals={maps.map((map) => map.medal)} />
    </div>
  );
}

interface StopPanelProps {
  readonly map: LibraryMap;
  readonly playButton: Ref<HTMLButtonElement>;
  readonly onStep: (by: number) => void;
}

function StopPanel({ map, playButton, onStep }: StopPanelProps): ReactNode {
  const name = mapTitle(map.title);
  const id = useId();
  const walk = (event: KeyboardEvent): void => {
    const by = STEPS[event.code];
    if (by === undefined) return;
    event.preventDefault();
    onStep(by);
  };
  return (
    <section className="panel stop-panel">
      <MapPicture className="preview" rows={map.rows} world={worldOf(map.title)} />
      <span className="map-edit">
        <IconButton
          tone="plain"
          icon={PencilRuler}
          label={t('so_long.menu.editCopy', { name })}
          onClick={() => openEditor({ name, rows: map.rows })}
        />
      </span>
      <h2 aria-live="polite">{name}</h2>
      <MapFacts id={`${id}facts`} map={map} />
      <Button
        ref={playButton}
        tone="primary"
        className="large campaign-play"
        data-autofocus
        data-focus-id="campaign"
        aria-label={t('so_long.menu.play', { name })}
        aria-describedby={`${id}facts ${id}keys`}
        icon={Play}
        onKeyDown={walk}
        onClick={() => playMap(map)}
      >
        {t('so_long.import.play')}
      </Button>
      <p id={`${id}keys`} className="muted stop-keys">
        <ChevronLeft aria-hidden size={16} /> {t('so_long.menu.walk')} <ChevronRight aria-hidden size={16} />
      </p>
    </section>
  );
}

export function Campaign({ maps }: MapsProps): ReactNode {
  const player = useArcade((state) => state.player);
  const current = currentStop(maps, player, useChosenStop().chosen);
  const playButton = useRef<HTMLButtonElement>(null);
  const world = worldOf(current.title);
  const stopsIn = (wanted: string): LibraryMap[] => maps.filter((map) => worldOf(map.title) === wanted);
  const stops = stopsIn(world);
  const press = (map: LibraryMap): void => {
    playButton.current!.focus();
    if (map === current) playMap(map);
    else chooseStop(map, player);
  };
  const worlds = WORLDS.map((value) => {
    const { won, total } = countWins(stopsIn(value));
    const label = (
      <>
        <strong>{t(`so_long.campaign.worlds.${value}`)}</strong>{' '}
        <span>{t('so_long.hud.share', { part: won, whole: total })}</span>
      </>
    );
    return { value, label };
  });
  return (
    <>
      <div className="world-tabs">
        <Choice
          hideLabel
          look="cards"
          label={t('so_long.menu.campaign')}
          value={world}
          options={worlds}
          onChange={(chosen) => chooseStop(currentStop(stopsIn(chosen), player), player)}
        />
      </div>
      <WorldMap
        world={world}
        stops={stops}
        firstNumber={maps.indexOf(stops[0]!) + 1}
        current={current}
        onPress={press}
      />
      <StopPanel
        map={current}
        playButton={playButton}
        onStep={(by) => chooseStop(maps[maps.indexOf(current) + by] ?? current, player)}
      />
    </>
  );
}
