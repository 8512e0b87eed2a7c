import type { ReactNode } from 'react';
import { COLOURS } from '../../../games/blockout/rules/bricks';
import type { Run } from '../../../games/core/run';
import { formatNumber, formatTime } from '../../../texts/format';
import { t } from '../../../texts/translate';
import { Stats } from '../../components/stats';
import { useKeyLabel } from '../../input/key-labels';
import { currentBindings } from '../../state/arcade';
import { BrickPicture } from './legend';

export function ResultDetails({ run: { outcome, setup } }: { readonly run: Run }): ReactNode {
  const labelOf = useKeyLabel();
  const restartKey = currentBindings().restart[0];
  const figure = (name: string): string => formatNumber(outcome.stats[name] ?? 0);
  return (
    <>
      <section className="panel stack">
        <Stats
          items={[
            { label: t('blockout.result.walls'), value: figure('walls') },
            { label: t('blockout.result.bestCombo'), value: figure('bestCombo') },
            { label: t('blockout.result.time'), value: formatTime(outcome.ticks) },
            { label: t('blockout.result.key'), value: <bdi className="selectable">{setup.key}</bdi> },
          ]}
        />
        <ul className="brick-tally" aria-label={t('blockout.bricks.title')}>
          {COLOURS.map((colour) => (
            <li key={colour}>
              <BrickPicture colour={colour} /> <b>{figure(colour)}</b>
            </li>
          ))}
        </ul>
      </section>
      {restartKey && <p className="muted">{t('blockout.result.invitation', { key: labelOf(restartKey) })}</p>}
    </>
  );
}
