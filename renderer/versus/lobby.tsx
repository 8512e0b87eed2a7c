import type { ReactNode } from 'react';
import { t } from '../../games/text/translate';
import { Screen } from '../components/screen';
import type { LobbyPlace } from '../navigation/places';

export default function Lobby({ rival }: LobbyPlace): ReactNode {
  return <Screen title={t('versus.title')}>{rival}</Screen>;
}
