import { ArrowRight, LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { generateKey } from '../../../../games/core/key';
import type { Run } from '../../../../games/core/run';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { randomMapOf } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { useArcade } from '../../../platform/data/arcade';
import { replaceWith } from '../../../platform/navigation/places';
import { chooseStop, nextStop } from '../campaign/current-stop';
import type { Stop } from '../campaign/stops';
import { useStops } from '../campaign/use-stops';
import { mapLaunch, randomLaunch } from '../shared/launch';
import type { Launch } from '../../../play/mode/launch';

function start(launch: Launch): void {
  replaceWith({ screen: 'play', launch });
}

function walkOnTo(stop: Stop): void {
  chooseStop(stop, useArcade.getState().player);
  start(mapLaunch(stop));
}

function NextButton({ onClick }: { readonly onClick: () => void }): ReactNode {
  return (
    <Button icon={ArrowRight} onClick={onClick}>
      {t('so_long.result.next')}
    </Button>
  );
}

function NextInCampaign({ title }: { readonly title: string }): ReactNode {
  const { stops = [] } = useStops();
  const from = stops.find((stop) => stop.title === title);
  const next = from && nextStop(stops, from);
  return next && <NextButton onClick={() => walkOnTo(next)} />;
}

/** For a run that earned its map's first medal: leads into the hard map that this medal opened, if there is one. */
export function OpenedMapButton({ run }: { readonly run: Run }): ReactNode {
  const { stops = [] } = useStops();
  const world = stops.find(({ title, medal }) => title === run.title && medal)?.world;
  const opened = stops.find(
    (stop) => stop.world === world && stop.isHard && !stop.won && stop.medals.held === stop.medals.needed,
  );
  return (
    opened && (
      <Button className="opened-map" icon={LockOpen} onClick={() => walkOnTo(opened)}>
        {t('so_long.road.opened')}
      </Button>
    )
  );
}

export function ResultActions({ run: { title } }: { readonly run: Run }): ReactNode {
  const random = randomMapOf(title);
  if (random)
    return <NextButton onClick={() => start(randomLaunch({ ...random, key: generateKey(Math.random) }, false))} />;
  return campaignMapOf(title) && <NextInCampaign title={title} />;
}
