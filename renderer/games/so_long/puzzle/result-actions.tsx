import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LibraryMap } from '../../../../electron/games/so_long/shared/channels';
import { generateKey } from '../../../../games/core/key';
import type { Run } from '../../../../games/core/run';
import { campaignMapOf } from '../../../../games/so_long/shared/campaign';
import { randomMapOf } from '../../../../games/so_long/puzzle/rules/random/random-maps';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { useArcade } from '../../../platform/data/arcade';
import { useData } from '../../../platform/data/use-data';
import { replaceWith } from '../../../platform/navigation/places';
import { chooseStop } from '../campaign/current-stop';
import { mapLaunch, randomLaunch } from '../shared/launch';
import type { Launch } from '../../../play/mode/launch';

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
    chooseStop(map, player);
    return mapLaunch(map);
  };
  return next && <NextButton next={() => walkOn(next)} />;
}

export function ResultActions({ run: { title } }: { readonly run: Run }): ReactNode {
  const random = randomMapOf(title);
  if (random) return <NextButton next={() => randomLaunch({ ...random, key: generateKey(Math.random) }, false)} />;
  return campaignMapOf(title) && <NextInCampaign title={title} />;
}
