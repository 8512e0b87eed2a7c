import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { Screen } from '../../../ui/screen/screen';
import { useArcade } from '../../../platform/data/arcade';
import { DataStatus } from '../../../play/saving/notices';
import { Campaign, CampaignProgress } from '../campaign/campaign';
import { currentStop, useChosenStop } from '../campaign/current-stop';
import { useStops } from '../campaign/use-stops';
import { MenuButtons } from './menu-buttons';
import { Intro } from './intro';
import './menu.css';

let introSeen = false;

export default function Menu(): ReactNode {
  const [showsIntro, setShowsIntro] = useState(!introSeen);
  const { stops, query } = useStops();
  const player = useArcade((state) => state.player);
  const { chosen } = useChosenStop();
  const current = stops && currentStop(stops, player, chosen);
  const endIntro = (): void => {
    introSeen = true;
    setShowsIntro(false);
  };
  if (showsIntro) return <Intro onDone={endIntro} />;
  return (
    <Screen
      title={t('so_long.name')}
      game="so_long"
      backdrop={current?.world}
      className="so-long-menu"
      actions={stops && <CampaignProgress stops={stops} />}
    >
      <DataStatus of={[query]} />
      {stops && current && <Campaign stops={stops} current={current} />}
      {!query.isPending && <MenuButtons />}
    </Screen>
  );
}
