import { type ReactNode, useState } from 'react';
import type { GameId } from '../../games/core/game';
import { cleanKey } from '../../games/core/key';
import { FormDialog } from '../ui/controls/dialog';
import { TextField } from '../ui/controls/fields';
import type { Launch } from './mode/launch';
import { readCode } from './read-code';

interface KeyDialogProps {
  readonly game: GameId;
  readonly title: string;
  readonly label: string;
  readonly submitLabel: string;
  /** The error for text that is neither a key nor a code. */
  readonly invalidKey: string;
  readonly keyLaunch: (key: string) => Launch;
  /** What an empty field plays. With this the key is optional: the dialog opens on its button and checks as one types. */
  readonly randomLaunch?: () => Launch;
  readonly onChoose: (launch: Launch) => void;
  readonly onClose: () => void;
  /** Shown above the field. */
  readonly children?: ReactNode;
  /** Shown under the field. */
  readonly note?: string;
}

/** Asks for a key, or for a challenge code of the same game. */
export function KeyDialog(props: KeyDialogProps): ReactNode {
  const { label, invalidKey, keyLaunch, randomLaunch, onChoose, children, note, ...dialog } = props;
  const [text, setText] = useState('');
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const isOptional = randomLaunch !== undefined;
  const { coded, refusal } = readCode(text, dialog.game);
  const key = cleanKey(text);
  const isRandom = isOptional && text.trim() === '';
  const error = refusal ?? (coded || key !== null || isRandom ? undefined : invalidKey);
  const submit = (): void => {
    if (error) setWasSubmitted(true);
    else onChoose(coded ?? (key === null ? randomLaunch!() : keyLaunch(key)));
  };
  return (
    <FormDialog {...dialog} focusesSubmit={isOptional} onSubmit={submit}>
      {children}
      <TextField
        autoFocus={!isOptional}
        label={label}
        value={text}
        error={isOptional || wasSubmitted ? error : undefined}
        onChange={(value) => {
          setText(value);
          setWasSubmitted(false);
        }}
      />
      {note && <p className="muted">{note}</p>}
    </FormDialog>
  );
}
