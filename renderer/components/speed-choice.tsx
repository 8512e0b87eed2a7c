import type { ReactNode } from 'react';
import { formatNumber } from '../../texts/format';
import { t } from '../../texts/translate';
import { Choice } from './fields';

interface SpeedChoiceProps {
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly onChange: (speed: number) => void;
}

export function SpeedChoice({ speeds, speed, onChange }: SpeedChoiceProps): ReactNode {
  return (
    <Choice
      hideLabel
      label={t('replay.speed')}
      value={String(speed)}
      options={speeds.map((times) => ({ value: String(times), label: `${formatNumber(times)}×` }))}
      onChange={(times) => onChange(Number(times))}
    />
  );
}
