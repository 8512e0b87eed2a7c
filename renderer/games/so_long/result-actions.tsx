import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryMap } from '../../../electron/games/so_long/channels';
import { generateKey } from '../../../games/core/key';
import type { Run } from '../../../games/core/run';
import { campaignMapOf } from '../../../games/so_long/campaign';
import { randomMapOf } from '../../../games/so_long/random-maps';
import { t } from '../../../games/text/translate';
import { Button } from '../../components/button';
import { useArcade } from '../../data/arcade';
import { useData } from '../../data/use-data';
import { replaceWith } from '../../navigation/places';
import type { Launch } from '../game-module';
import { standAt } from './campaign/standing';
import { mapLaunch, randomLaunch } from './launch';

function NextButton({ next }: { readonly next: () => Launch }): ReactNode {
  return (
    <Button icon={ArrowRight} onClick={() => replaceWith({ screen: 'play', launch: next() })}>
      {t('so_long.result.next')}
    </Button>
  );
}

function NextInCampaign({ title }: { readonly title: string }): ReactNode {
  const campaign = useData('maps.campaign').data ?? [];
  const player = useArcade((state) => state.player);
  const next = campaign[campaign.findIndex((map) => map.title === title) + 1];
  const walkOn = (map: LibraryMap): Launch => {
    standAt(map, player);
    return mapLaunch(map);
  };
  return next && <NextButton next={() => walkOn(next)} />;
}

export function ResultActions({ run: { title } }: { readonly run: Run }): ReactNode {
  const random = randomMapOf(title);
  if (random) return <NextButton next={() => randomLaunch({ ...random, key: generateKey(Math.random) }, false)} />;
  return campaignMapOf(title) && <NextInCampaign title={title} />;
}
