import { type ReactNode, useState } from 'react';
import { t } from '../../../../games/text/translate';
import { Screen } from '../../../ui/screen/screen';
import { useData } from '../../../platform/data/use-data';
import { DataStatus } from '../../../play/saving/notices';
import { Campaign, CampaignProgress } from '../campaign/campaign';
import { MenuButtons } from './menu-buttons';
import { Intro } from './intro';
import './menu.css';

let introSeen = false;

export default function Menu(): ReactNode {
  const [showsIntro, setShowsIntro] = useState(!introSeen);
  const campaign = useData('maps.campaign');
  const maps = campaign.data;
  const endIntro = (): void => {
    introSeen = true;
    setShowsIntro(false);
  };
  if (showsIntro) return <Intro onDone={endIntro} />;
  return (
    <Screen
      title={t('so_long.name')}
      game="so_long"
      className="so-long-menu"
      actions={maps && <CampaignProgress maps={maps} />}
    >
      <DataStatus of={[campaign]} />
      {maps && <Campaign maps={maps} />}
      {!campaign.isPending && <MenuButtons />}
    </Screen>
  );
}
