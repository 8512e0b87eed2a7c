import type { ReactNode } from 'react';
import { openCode } from '../../games/core/challenges';
import { t } from '../../games/text/translate';
import { PromptDialog } from '../components/prompt-dialog';
import { play } from '../navigation/launch';

export default function CodeDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  return (
    <PromptDialog
      title={t('launcher.enterCode')}
      label={t('launcher.codeField')}
      submitLabel={t('replay.play')}
      onSubmit={async (code) => play(openCode(code))}
      onClose={onClose}
    />
  );
}
