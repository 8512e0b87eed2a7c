import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Screen } from '../../../components/screen';

export default function DescentPage(): ReactNode {
  return (
    <Screen title={t('maze.descent.name')} game="maze">
      <p>{t('maze.descent.about')}</p>
    </Screen>
  );
}
