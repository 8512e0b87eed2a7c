import { Play, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../games/text/translate';
import { Button, IconButton } from '../../ui/controls/button';
import { useData } from '../../platform/data/use-data';
import { goTo } from '../../platform/navigation/places';
import { continueMatch, pairingOf } from './seats/start-match';
import { usePad } from '../../platform/input/pad-target';

export function VersusButtons(): ReactNode {
  const waiting = useData('matches.waiting').data?.[0];
  return (
    <>
      <Button
        tone="quiet"
        icon={Swords}
        onClick={() => goTo({ screen: 'lobby', pad: usePad.getState().pressing ?? undefined })}
      >
        {t('versus.title')}
      </Button>
      {waiting && (
        <IconButton
          tone="primary"
          icon={Play}
          label={t('versus.continue', { pairing: pairingOf(waiting) })}
          onClick={() => void continueMatch(waiting)}
        />
      )}
    </>
  );
}
