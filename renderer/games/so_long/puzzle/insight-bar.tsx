import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../../../games/text/translate';
import { Button } from '../../../ui/controls/button';
import { ActionKeys } from '../../../ui/controls/keys';
import type { Insight } from './insight';

/** Says what the next hint costs. It has its place above the map from the start, so that the map never moves for it. */
export function InsightBar({ insight }: { readonly insight: Insight }): ReactNode {
  const isShown = useStore(insight.isShown);
  return (
    <section className="insight-bar" aria-label={t('so_long.keys.hint')}>
      <Lightbulb aria-hidden size={20} />
      <output className={isShown ? undefined : 'muted'}>
        {t(isShown ? `so_long.campaign.insights.${insight.mapId}` : 'so_long.road.insight.offer')}
      </output>
      {isShown ? (
        <small className="muted">{t('so_long.road.insight.next')}</small>
      ) : (
        <Button onClick={() => insight.isShown.setState(true, true)}>
          {t('so_long.road.insight.show')}
          <span aria-hidden>
            <ActionKeys actions={['hint']} />
            <kbd className="prompt-pad">Y</kbd>
          </span>
        </Button>
      )}
    </section>
  );
}
