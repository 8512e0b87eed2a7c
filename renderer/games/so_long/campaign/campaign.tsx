import { Sunrise } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { type World, WORLDS } from '../../../../games/so_long/shared/worlds';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { Choice } from '../../../ui/controls/fields';
import { useArcade } from '../../../platform/data/arcade';
import { goTo } from '../../../platform/navigation/places';
import { playMap } from '../shared/launch';
import { MedalTally } from '../shared/medal';
import { ENDING_PAGE } from './around-a-run';
import { currentStop, chooseStop } from './current-stop';
import { endingOf } from './endings';
import { StopPanel } from './stop-panel';
import { countWins, type Stop } from './stops';
import { WorldMap } from './world-map';

export function CampaignProgress({ stops }: { readonly stops: readonly Stop[] }): ReactNode {
  return (
    <div className="campaign-progress">
      <span className="muted">{t('so_long.menu.progress', countWins(stops))}</span>
      <MedalTally medals={stops.map((stop) => stop.medal)} />
    </div>
  );
}

export function Campaign({ stops, current }: { readonly stops: readonly Stop[]; readonly current: Stop }): ReactNode {
  const player = useArcade((state) => state.player);
  const playButton = useRef<HTMLButtonElement>(null);
  const stopsIn = (wanted: World): Stop[] => stops.filter(({ world }) => world === wanted);
  const inWorld = stopsIn(current.world);
  const press = (stop: Stop): void => {
    playButton.current!.focus();
    if (stop !== current) chooseStop(stop, player);
    else if (stop.isOpen) playMap(stop);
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
          value={current.world}
          options={worlds}
          onChange={(chosen) => chooseStop(currentStop(stopsIn(chosen), player), player)}
        />
      </div>
      <WorldMap
        stops={inWorld}
        firstNumber={stops.filter(({ isHard }) => !isHard).indexOf(inWorld[0]!) + 1}
        current={current}
        onPress={press}
      >
        {endingOf(stops) && (
          <Button className="ending-button" icon={Sunrise} onClick={() => goTo(ENDING_PAGE)}>
            {t('so_long.road.ending.watch')}
          </Button>
        )}
      </WorldMap>
      <StopPanel
        stop={current}
        playButton={playButton}
        onStep={(by) => chooseStop(stops[stops.indexOf(current) + by] ?? current, player)}
        onPlay={() => press(current)}
      />
    </>
  );
}
