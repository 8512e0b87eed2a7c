import { type ReactNode, useMemo } from 'react';
import { playLog } from '../../../games/core/playthrough';
import type { Run } from '../../../games/core/run';
import { soLongRules, walkedRoute } from '../../../games/so_long/rules/rules';
import { formatNumber, formatTime } from '../../../texts/format';
import { t } from '../../../texts/translate';
import { Stats } from '../../components/stats';
import { MapPicture } from './map-picture';

export function ResultDetails({ run }: { readonly run: Run }): ReactNode {
  const { setup, inputs, outcome } = run;
  const portrait = useMemo(() => {
    const { level, state } = playLog(soLongRules, setup, inputs);
    return { rows: setup.level!.split('\n'), route: walkedRoute(level, state) };
  }, [setup, inputs]);
  return (
    <div className="so-long-result">
      <MapPicture className="walked" label={t('so_long.result.route')} {...portrait} />
      <Stats
        items={[
          { label: t('so_long.hud.time'), value: formatTime(outcome.ticks, 2) },
          { label: t('so_long.hud.gems'), value: formatNumber(outcome.stats.gems ?? 0) },
        ]}
      />
    </div>
  );
}
