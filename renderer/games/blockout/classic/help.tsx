import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Legend } from './legend';
import { MouseHelp } from '../shared/mouse-help';

export function Help(): ReactNode {
  return (
    <>
      <h2>{t('blockout.name')}</h2>
      <p>
        {t('blockout.goal')} {t('blockout.help.paddle')}
      </p>
      <h3>{t('blockout.bricks.title')}</h3>
      <Legend />
      <p>
        {t('blockout.help.effects')} {t('blockout.help.magnet')}
      </p>
      <h3>{t('blockout.help.comboTitle')}</h3>
      <p>{t('blockout.help.combo')}</p>
      <MouseHelp buttons={t('blockout.help.buttons')} />
    </>
  );
}
