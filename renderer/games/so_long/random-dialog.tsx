import { type ReactNode, useState } from 'react';
import { cleanKey, generateKey } from '../../../games/core/key';
import { DIFFICULTIES, type Difficulty } from '../../../games/so_long/rules/v1/random-map';
import { t } from '../../../games/text/translate';
import { FormDialog } from '../../components/dialog';
import { Choice, TextField } from '../../components/fields';
import { readCode } from '../../input/read-code';
import { play } from '../../navigation/launch';
import { randomLaunch } from './launch';

export function RandomDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [difficulty, setDifficulty] = useState<Difficulty>('medium');
  const [text, setText] = useState('');
  const chosen = text.trim() !== '';
  const { coded, refusal } = readCode(text, 'so_long');
  const error = refusal ?? (chosen && !coded && cleanKey(text) === null ? t('common.badKey') : undefined);
  const submit = (): void => {
    if (!error) play(coded ?? randomLaunch(cleanKey(text) ?? generateKey(Math.random), difficulty, chosen));
  };
  return (
    <FormDialog
      focusesSubmit
      game="so_long"
      title={t('so_long.random.title')}
      submitLabel={t('so_long.import.play')}
      onSubmit={submit}
      onClose={onClose}
    >
      <Choice
        label={t('so_long.random.difficulty')}
        value={difficulty}
        options={DIFFICULTIES.map((value) => ({ value, label: t(`so_long.random.${value}`) }))}
        onChange={setDifficulty}
      />
      <TextField label={t('so_long.random.key')} value={text} error={error} onChange={setText} />
      <p className="muted">{t('so_long.random.keyHint')}</p>
    </FormDialog>
  );
}
