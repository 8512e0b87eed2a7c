import { ClipboardPaste } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { openCode } from '../../games/core/challenges';
import { hasBlock } from '../../games/core/message-text';
import { toProblemData } from '../../games/core/problem';
import { describeProblem, t } from '../../games/text/translate';
import { Button } from '../components/button';
import { FormDialog } from '../components/dialog';
import { TextField } from '../components/fields';
import { openChallenge } from '../friends/open-challenge';
import { play } from '../navigation/launch';

async function openTyped(text: string): Promise<void> {
  if (hasBlock(text)) await openChallenge(text);
  else play(openCode(text));
}

export default function CodeDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const follow = (opening: Promise<void>): void => {
    opening.then(onClose, (cause: unknown) => {
      const problem = toProblemData(cause);
      if (problem.code !== 'cancelled') setError(describeProblem(problem));
    });
  };
  return (
    <FormDialog
      title={t('launcher.enterCode')}
      submitLabel={t('replay.play')}
      onSubmit={() => follow(openTyped(text))}
      onClose={onClose}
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
      <Button icon={ClipboardPaste} onClick={() => follow(openChallenge(null))}>
        {t('friends.paste')}
      </Button>
    </FormDialog>
  );
}
