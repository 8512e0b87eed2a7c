import type { ReactNode } from 'react';
import { BrickPicture } from './legend';
import { formatNumber } from '../../../../games/text/format';
import type { ResultProps } from '../../../play/mode/result';
import { ResultPanel } from '../shared/result-details';
import { COLOURS } from '../../../../games/blockout/shared/rules/colours';
import { t } from '../../../../games/text/translate';
import './classic.css';

export function ResultDetails(props: ResultProps): ReactNode {
  return (
    <ResultPanel {...props}>
      <ul className="brick-tally" aria-label={t('blockout.bricks.title')}>
        {COLOURS.map((colour) => (
          <li key={colour}>
            <BrickPicture colour={colour} /> <b>{formatNumber(props.run.outcome.stats[colour] ?? 0)}</b>
          </li>
        ))}
      </ul>
    </ResultPanel>
  );
}
