import type { ReactNode } from 'react';
import { t } from '../../../../games/text/translate';
import { Screen } from '../../../components/screen';

export default function LabPage(): ReactNode {
  return (
    <Screen title={t('maze.lab.name')} game="maze">
      <p>{t('maze.lab.about')}</p>
    </Screen>
  );
}
