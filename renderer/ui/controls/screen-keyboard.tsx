import { Check, Delete, Space } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../../games/text/translate';
import { Button } from './button';
import { Dialog } from './dialog';
import './screen-keyboard.css';

const LATIN = '1234567890abcdefghijklmnopqrstuvwxyz-_.!';
const CYRILLIC = 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя';
const ACCENTED = 'áàâãçéêíóôõúüñ';
const PAGES = {
  abc: LATIN,
  ABC: LATIN.toUpperCase(),
  абв: CYRILLIC,
  АБВ: CYRILLIC.toUpperCase(),
  ãç: ACCENTED + ACCENTED.toUpperCase(),
  '#+': '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~',
};

interface ScreenKeyboardProps {
  readonly field: HTMLInputElement | HTMLTextAreaElement;
  readonly onClose: () => void;
}

/** Types into any text field, for a player who has only a gamepad. */
export default function ScreenKeyboard({ field, onClose }: ScreenKeyboardProps): ReactNode {
  const [text, setText] = useState(field.value);
  const [page, setPage] = useState<keyof typeof PAGES>('abc');
  const write = (value: string): void => {
    setText(value);
    // Unlike assigning to `value`, this is a change that React notices.
    field.setRangeText(value, 0, field.value.length, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
  };
  return (
    <Dialog title={field.labels?.[0]?.textContent ?? t('keyboard.title')} onClose={onClose}>
      <output className="input typed-text">{text}</output>
      <div className="screen-keys">
        {[...PAGES[page]].map((character, index) => (
          <Button key={index} autoFocus={index === 0} onClick={() => write(text + character)}>
            {character}
          </Button>
        ))}
      </div>
      <div className="screen-pages">
        {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
          <Button key={name} tone={name === page ? 'primary' : 'quiet'} onClick={() => setPage(name)}>
            {name}
          </Button>
        ))}
      </div>
      <div className="dialog-actions">
        <Button icon={Space} onClick={() => write(`${text} `)}>
          {t('keys.space')}
        </Button>
        <Button icon={Delete} onClick={() => write([...text].slice(0, -1).join(''))}>
          {t('keyboard.erase')}
        </Button>
        <Button tone="primary" icon={Check} onClick={onClose}>
          {t('keyboard.done')}
        </Button>
      </div>
    </Dialog>
  );
}
