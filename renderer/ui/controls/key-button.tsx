import { Plus } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { t } from '../../../games/text/translate';
import { useKeyLabel } from '../../platform/input/key-labels';
import { Button } from './button';
import { KeyCaps } from './keys';

interface KeyButtonProps {
  /** The name of what the key does. */
  readonly action: string;
  readonly code: string | undefined;
  readonly onListen: () => void;
  readonly onKey: (code: string) => void;
}

/** Shows a bound key. Once pressed, it takes the next key, or Esc to leave it. */
export function KeyButton({ action, code, onListen, onKey }: KeyButtonProps): ReactNode {
  const labelOf = useKeyLabel();
  const [listening, setListening] = useState(false);
  const label = code ? t('settings.changeKey', { action, key: labelOf(code) }) : t('settings.addKey', { action });
  const hear = (event: KeyboardEvent): void => {
    // Ignore the gamepad's synthetic keys, and repeats of the Enter that opened the prompt.
    if (!listening || event.repeat || (!event.nativeEvent.isTrusted && event.code !== 'Escape')) return;
    event.preventDefault();
    event.stopPropagation();
    setListening(false);
    if (event.code !== 'Escape') onKey(event.code);
  };
  return (
    <Button
      tone={listening ? 'primary' : 'plain'}
      icon={code || listening ? undefined : Plus}
      aria-label={listening ? undefined : label}
      onClick={() => {
        setListening(true);
        onListen();
      }}
      onKeyDown={hear}
      onBlur={() => setListening(false)}
    >
      {listening ? t('settings.pressKey') : code && <KeyCaps codes={[code]} />}
    </Button>
  );
}
