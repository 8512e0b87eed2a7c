import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { openCode } from '../../../games/core/challenges/challenges';
import { isMessage } from '../../../games/core/challenges/message-text';
import { toProblemData } from '../../../games/core/problem';
import { t } from '../../../games/text/translate';
import { describeFault } from '../../platform/navigation/toasts';
import { Button } from '../../ui/controls/button';
import { FormDialog } from '../../ui/controls/dialog';
import { TextField } from '../../ui/controls/fields';
import { openChallenge, stopReading } from '../friends/open-challenge';
import { play } from '../../play/launch';

export default function CodeDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const openTyped = async (): Promise<void> => {
    if (isMessage(text)) return openChallenge(text, onClose);
    play(openCode(text));
  };
  const cancel = (): void => {
    stopReading();
    onClose();
  };
  const follow = (opening: Promise<void>): void => {
    opening.catch((cause: unknown) => {
      if (toProblemData(cause).code !== 'cancelled') setError(describeFault(cause));
    });
  };
  return (
    <FormDialog
      title={t('launcher.enterCode')}
      submitLabel={t('replay.play')}
      onSubmit={() => follow(openTyped())}
      onClose={cancel}
    >
      <TextField
        autoFocus
        label={t('launcher.codeField')}
        value={text}
        error={error}
        onChange={(value) => {
          setText(value);
          setError(undefined);
        }}
      />
      <Button icon={ClipboardPaste} onClick={() => follow(openChallenge(null, onClose))}>
        {t('friends.paste')}
      </Button>
    </FormDialog>
  );
}
