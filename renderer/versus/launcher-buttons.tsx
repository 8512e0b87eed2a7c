import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../games/text/translate';
import { Button } from '../components/button';
import { goTo } from '../navigation/places';

export function VersusButtons(): ReactNode {
  return (
    <Button tone="quiet" icon={Swords} onClick={() => goTo({ screen: 'lobby' })}>
      {t('versus.title')}
    </Button>
  );
}
