import { type ReactNode, useState } from 'react';
import { cleanKey, generateKey } from '../../../games/core/key';
import { DIFFICULTIES, type Difficulty } from '../../../games/so_long/rules/difficulty';
import { t } from '../../../texts/translate';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Choice, TextField } from '../../components/fields';
import { play } from '../../state/launching';
import { randomLaunch } from './library';

export function RandomDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [difficulty, setDifficulty] = useState<Difficulty>('medium');
  const [text, setText] = useState('');
  const chosen = text.trim() !== '';
  const refused = chosen && cleanKey(text) === null;
  return (
    <Dialog game="so_long" title={t('so_long.random.title')} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!refused) play(randomLaunch(cleanKey(text) ?? generateKey(Math.random), difficulty, chosen));
        }}
      >
        <Choice
          label={t('so_long.random.difficulty')}
          value={difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: t(`so_long.random.${value}`) }))}
          onChange={setDifficulty}
        />
        <TextField
          label={t('so_long.random.key')}
          value={text}
          error={refused ? t('cli.badKey') : undefined}
          onChange={setText}
        />
        <p className="muted">{t('so_long.random.keyHint')}</p>
        <div className="dialog-actions">
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button autoFocus tone="primary" type="submit">
            {t('so_long.import.play')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
